import { listed, percent } from '../basics/phrases';
import { itemAt } from '../basics/item-at';
import { writeCsv } from '../text/csv';
import type { Opening } from '../odds/odds';

/** The row's chance against the column when the row moves first. Null where there are no odds. */
export type Wins = readonly (readonly (number | null)[])[];

/** Each fighter's mean chance against all the others, in both orders. It is NaN where one of those has no odds. */
export const meansOf = (wins: Wins): number[] =>
  wins.map(
    (own, row) =>
      own.reduce<number>(
        (sum, win, column) => (column === row ? sum : sum + (win ?? NaN) + 1 - (wins[column]?.[row] ?? NaN)),
        0,
      ) /
      (2 * (wins.length - 1)),
  );

/** Whether all of some odds are exact, and otherwise the widest of their margins. */
export function marginOf(
  openings: readonly Pick<Opening, 'exact' | 'margin'>[],
): Pick<Opening, 'exact' | 'margin'> {
  const margins = openings.flatMap(({ margin }) => margin ?? []);
  return {
    exact: openings.every(({ exact }) => exact),
    ...(margins.length > 0 && { margin: Math.max(...margins) }),
  };
}

/** A table for a spreadsheet, with chances out of 100. A row's margin is that of its roughest estimate. */
export function tableAsCsv(
  names: readonly string[],
  cells: readonly (readonly (Pick<Opening, 'win' | 'exact' | 'margin'> | null)[])[],
): string {
  const means = meansOf(cells.map((row) => row.map((cell) => cell?.win ?? null)));
  const points = (chance = NaN): string => (Number.isNaN(chance) ? '' : (chance * 100).toFixed(1));
  return writeCsv(
    ['Fighter', ...names, 'Mean', 'Margin'],
    cells.map((row, at) => [
      itemAt(names, at),
      ...row.map((cell) => points(cell?.win)),
      points(means[at]),
      points(marginOf(row.filter((cell) => cell !== null)).margin ?? 0),
    ]),
  );
}

/** What a whole table says, in words. To beat someone is to win more than half over both orders. */
export function describeWins(names: readonly string[], wins: Wins, margin = 0): string[] {
  const leadsOf = (row: number): number[] =>
    names.flatMap((_, column) =>
      column === row ? [] : (wins[row]?.[column] ?? NaN) - (wins[column]?.[row] ?? NaN),
    );
  const who = (holds: (lead: number) => boolean): string[] =>
    names.filter((_, row) => leadsOf(row).every(holds));
  const [champion] = who((lead) => lead > 1e-6 + margin);
  const [weakest] = who((lead) => lead < -1e-6 - margin);
  const isWhole = wins.every((row) => !row.includes(null));

  const mirrors = names.flatMap((name, at) => {
    const win = wins[at]?.[at] ?? null;
    return win === null ? [] : { name, win };
  });
  mirrors.sort((a, b) => b.win - a.win);
  const [most] = mirrors;
  const least = mirrors.at(-1);
  return [
    champion
      ? `${champion} beats everyone else.`
      : isWhole && `Nobody ${margin ? 'clearly ' : ''}beats everyone else.`,
    weakest && `${weakest} loses to everyone else.`,
    most &&
      least &&
      (percent(most.win) === percent(least.win)
        ? `In a mirror match, moving first wins ${percent(most.win)}${mirrors.length < names.length ? ` (${listed(mirrors.map(({ name }) => name))})` : ''}.`
        : `In a mirror match, moving first wins between ${percent(least.win)} (${least.name}) and ${percent(most.win)} (${most.name}).`),
  ].filter((line) => typeof line === 'string');
}
