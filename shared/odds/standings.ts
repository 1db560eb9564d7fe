import { listed, percent } from '../basics/phrases';
import { itemAt } from '../basics/item-at';

/** The row's chance against the column when the row moves first. Null where there are no odds. */
export type Wins = readonly (readonly (number | null)[])[];

/** What a whole table says, in words. To beat someone is to win more than half over both orders. */
export function describeWins(names: readonly string[], wins: Wins): string[] {
  const leadsOf = (row: number): number[] =>
    names.flatMap((_, column) =>
      column === row ? [] : (wins[row]?.[column] ?? NaN) - (wins[column]?.[row] ?? NaN),
    );
  const who = (holds: (lead: number) => boolean): string[] =>
    names.filter((_, row) => leadsOf(row).every(holds));
  const [champion] = who((lead) => lead > 1e-6);
  const [weakest] = who((lead) => lead < -1e-6);
  const isWhole = wins.every((row) => !row.includes(null));

  const mirrors = names.flatMap((name, at) => {
    const win = wins[at]?.[at] ?? null;
    return win === null ? [] : { name, win };
  });
  mirrors.sort((a, b) => b.win - a.win);
  const ends = [
    ...new Set(mirrors.length > 0 ? [itemAt(mirrors, 0), itemAt(mirrors, mirrors.length - 1)] : []),
  ];
  return [
    champion ? `${champion} beats everyone else.` : isWhole && 'Nobody beats everyone else.',
    weakest && `${weakest} loses to everyone else.`,
    ends.length > 0 &&
      `In a mirror match, moving first wins ${ends.length > 1 ? 'between ' : ''}${listed(ends.toReversed().map(({ name, win }) => `${percent(win)} (${name})`))}.`,
  ].filter((line) => typeof line === 'string');
}
