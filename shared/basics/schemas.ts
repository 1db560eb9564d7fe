import * as v from 'valibot';
import { SIDES, type Pair } from './sides';

export type Schema<T> = v.GenericSchema<unknown, T>;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const upTo = (most: number): Schema<number> => v.pipe(count, v.maxValue(most));

export const pairOf = <T>(first: Schema<T>, second = first): Schema<Pair<T>> =>
  v.strictTuple([first, second]);

/** A stored field that is missing or makes no sense takes its own default, and costs the others nothing. */
export const orElse = <T>(schema: Schema<T>, usual: NoInfer<T>): Schema<T> => v.fallback(schema, () => usual);

export const maybe = <T>(schema: Schema<T>): v.OptionalSchema<Schema<T | undefined>, undefined> =>
  v.optional(orElse(v.optional(schema), undefined));

/** A stored list, less the items that make no sense. */
export const listOf = <T>(item: Schema<T>): Schema<T[]> =>
  v.pipe(
    orElse(v.array(maybe(item)), []),
    v.transform((items) => items.filter((each) => each !== undefined)),
  );

export const sideSchema = v.picklist(SIDES);

/** The healths that two fighters can come to: none above its start, and either may have fallen below zero. */
export function healthsOf([first, second]: Pair<{ hp: number }>): Schema<Pair<number>> {
  const health = (full: number): Schema<number> => v.pipe(v.number(), v.safeInteger(), v.maxValue(full));
  return pairOf(health(first.hp), health(second.hp));
}
