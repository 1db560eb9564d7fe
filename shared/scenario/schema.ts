import * as v from 'valibot';
import { checkDraft } from './check';
import { draftOf } from './draft';
import type { Bout, Scenario } from './scenario';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const pairOf = <S extends v.GenericSchema>(
  item: S,
): v.GenericSchema<readonly [v.InferOutput<S>, v.InferOutput<S>]> => v.strictTuple([item, item]);

const range = v.object({ min: v.number(), max: v.number() });
const fighter = v.object({ name: v.string(), hp: v.number(), ability: v.string() });
const monster = v.object({ name: v.string(), hp: v.number(), attack: v.number(), defense: v.number() });
const boutEntries = { fighters: pairOf(fighter), attack: range, ability: range, potion: range };

const duel = v.object({ game: v.literal('duel'), ...boutEntries });
const skirmish = v.object({ game: v.literal('skirmish'), location: v.string(), ...boutEntries });
const roster = v.object({ game: v.literal('final-fight'), monsters: v.array(monster) });

/** Holds data of the right shape to the same rules as a file, and passes on the checked copy. */
function legal<T extends Scenario>(shape: v.GenericSchema<T>): v.GenericSchema<T> {
  return v.pipe(
    shape,
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const checked = checkDraft(draftOf(dataset.value));
      if (checked.ok) return checked.scenario as T;
      addIssue({ message: checked.faults[0]?.message });
      return NEVER;
    }),
  );
}

export const boutSchema = legal<Bout>(v.variant('game', [duel, skirmish]));
export const scenarioSchema = legal<Scenario>(v.variant('game', [duel, skirmish, roster]));
