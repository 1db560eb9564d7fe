import { LIVES } from '#engine/campaign';
import type { HistoryEntry } from '#engine/contract';

interface Group {
  readonly isRun: boolean;
  readonly entries: HistoryEntry[];
}

/** How many battles of its Gauntlet run came before this one: each either won a fight or cost a life. */
function placeInRun({ summary }: HistoryEntry): number | undefined {
  const fight = summary.ok && !summary.value.isRetry ? summary.value.gauntlet : undefined;
  return fight && fight.step + LIVES - fight.lives;
}

/** Gathers each run's battles, whatever was played between them. Any other battle stands alone. Both lists are newest first. */
export function groupsOf(entries: readonly HistoryEntry[]): Group[] {
  const groups: Group[] = [];
  let laterPlace = 0;
  for (const entry of entries) {
    const place = placeInRun(entry);
    const run = place !== undefined && place < laterPlace && groups.findLast(({ isRun }) => isRun);
    if (run) run.entries.push(entry);
    else groups.push({ isRun: place !== undefined, entries: [entry] });
    laterPlace = place ?? laterPlace;
  }
  return groups;
}
