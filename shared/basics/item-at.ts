/** The item at an index or key that is in bounds by construction. A miss is a fault, so it throws. */
export function itemAt<Items extends object, Key extends keyof Items>(
  items: Items,
  key: Key,
): NonNullable<Items[Key]> {
  const item = items[key];
  if (item === undefined || item === null) throw new RangeError(`There is nothing at ${String(key)}.`);
  return item;
}
