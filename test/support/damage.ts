/** Every way to spoil one field of some JSON, each with the path to that field. */
export function* damagedCopies(json: object, path: string[] = []): Generator<[path: string, copy: object]> {
  for (const [key, value] of Object.entries(json)) {
    const withValue = (other: unknown) => Object.assign(structuredClone(json), { [key]: other });
    const spoilt = typeof value === 'number' ? 'x' : -1.5;
    yield [[...path, key].join('.'), withValue(spoilt)];
    if (typeof value === 'object' && value)
      for (const [inner, copy] of damagedCopies(value, [...path, key])) yield [inner, withValue(copy)];
  }
}

/** A value with one field, and all inside it, left out. */
export const without = (value: unknown, path: string) => {
  const copy = JSON.parse(JSON.stringify(value));
  const keys = path.split('.');
  const parent = keys.slice(0, -1).reduce((part, key) => part?.[key], copy);
  if (parent) parent[keys.at(-1)!] = null;
  return copy;
};
