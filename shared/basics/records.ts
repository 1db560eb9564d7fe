/** `Object.keys` and `Object.fromEntries` for a table whose keys are all known. The built-in types forget them. */
/* eslint-disable @typescript-eslint/consistent-type-assertions -- These are the assertions that spare all others. */

export const keysOf = <Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] =>
  Object.keys(table) as Key[];

export const recordOf = <Key extends string, T>(
  keys: readonly Key[],
  valueOf: (key: Key) => T,
): Record<Key, T> => Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, T>;
