// Not toLocaleString, which costs more than all the rest of checking a number.
export const thousands = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

export const plural = (count: number, noun: string): string =>
  `${thousands(count)} ${noun}${count === 1 ? '' : 's'}`;

/** "a, b and c". */
export const listed = (items: readonly string[], last = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1) ?? ''}`;

/** A chance as a percentage with one decimal. Until the battle is `over`, no chance reads as 0% or 100%. */
export function percent(chance: number, over = false): string {
  if (!over && chance < 0.001) return '<0.1%';
  if (!over && chance > 0.999) return '>99.9%';
  return `${(chance * 100).toFixed(1)}%`;
}

export const describeMargin = (margin: number): string => `± ${(margin * 100).toFixed(1)}`;

export const describeChance = (chance: number, exact: boolean, margin?: number): string =>
  percent(chance) + (exact ? '' : ` (estimate${margin ? `, ${describeMargin(margin)} points` : ''})`);

/** A change of chance in percentage points, with its sign. */
export function points(change: number): string {
  const size = Math.abs(change * 100).toFixed(1);
  return size === '0.0' ? size : `${change < 0 ? '−' : '+'}${size}`;
}
