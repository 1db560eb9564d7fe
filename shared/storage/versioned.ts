import * as v from 'valibot';
import { failure, success, type Result, type Failure } from '../basics/result';
import { maybe, type Schema } from '../basics/schemas';

/** A kind of stored JSON that names its format and version. */
export interface StoredFormat {
  readonly name: string;
  /**
   * The first migration turns version 1 into version 2, and so on. There is one more version than there are migrations.
   */
  readonly migrations: readonly ((older: object) => object)[];
}

const STAMP = v.looseObject({
  format: maybe(v.pipe(v.string(), v.startsWith('riposte-'))),
  version: maybe(v.pipe(v.number(), v.integer(), v.minValue(1))),
});

export const damaged = (detail: string): Failure => failure(`It is damaged: ${detail}`, 'damaged');

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The format's name and version, with which each stored file starts. */
export const stampOf = ({ name, migrations }: StoredFormat): object => ({
  format: name,
  version: migrations.length + 1,
});

/** Brings stored JSON up to date and checks it. The version is looked at first: a newer file may have any shape. */
export function parseVersioned<T>(
  text: string,
  { name, migrations }: StoredFormat,
  schema: Schema<T>,
): Result<T> {
  const stamped = v.safeParse(STAMP, parseJson(text.replace(/^\ufeff/, '')));
  const json: v.InferOutput<typeof STAMP> = stamped.success ? stamped.output : {};
  // Either the format's name or its version may be missing, but not both, and the name may not be another format's.
  const { format = json.version && name, version = 1 } = json;
  if (format !== name) return damaged('it does not start as such a file should.');
  const newest = migrations.length + 1;
  if (version > newest)
    return failure(
      `It was made by a newer Riposte (format ${version}; this one reads up to ${newest}).`,
      'newer',
    );

  const current = migrations.slice(version - 1).reduce<object>((older, migrate) => migrate(older), json);
  const parsed = v.safeParse(schema, current);
  if (parsed.success) return success(parsed.output);
  const [issue] = parsed.issues;
  const detail = issue.type === 'raw_transform' ? ` ${issue.message}` : '';
  return damaged(`its “${v.getDotPath(issue) ?? 'content'}” is not valid.${detail}`);
}

/** A kind of file that holds one value across launches. */
export interface FileKind<T> {
  /** The file's name in messages, such as "settings". */
  readonly noun: string;
  /** The value to start with, where there is no file yet. */
  readonly initial: T;
  readonly parse: (text: string) => Result<T>;
  readonly write: (value: T) => string;
}

export const fileKind = <T extends object>(
  noun: string,
  format: StoredFormat,
  schema: Schema<T>,
  initial: NoInfer<T>,
): FileKind<T> => ({
  noun,
  initial,
  parse: (text) => parseVersioned(text, format, schema),
  write: (value) => `${JSON.stringify({ ...stampOf(format), ...value })}\n`,
});
