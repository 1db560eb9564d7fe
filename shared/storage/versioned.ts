import * as v from 'valibot';
import type { Failure } from '../attempt';

/** Why a stored file cannot be used. Either way it must be kept as it is. */
export interface Unusable extends Failure {
  readonly cause: 'damaged' | 'newer';
}

export type Stored<T> = { readonly ok: true; readonly value: T } | Unusable;

export const damaged = (detail: string): Unusable => ({
  ok: false,
  cause: 'damaged',
  reason: `It is damaged: ${detail}`,
});

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parses JSON that names its format and version. The version is checked first: a newer file may have any shape. */
export function parseVersioned<T>(
  text: string,
  format: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
): Stored<T> {
  const json = parseJson(text);
  if (!v.is(v.object({ format: v.literal(format), version: v.pipe(v.number(), v.minValue(1)) }), json)) {
    return damaged('it does not start as such a file should.');
  }
  if (json.version > version) {
    const reason = `It was made by a newer Riposte (format ${json.version}; this one reads up to ${version}).`;
    return { ok: false, cause: 'newer', reason };
  }
  const parsed = v.safeParse(schema, json);
  if (parsed.success) return { ok: true, value: parsed.output };
  const [issue] = parsed.issues;
  return damaged(`its “${v.getDotPath(issue) ?? 'content'}” is not valid. ${issue.message.slice(0, 200)}`);
}
