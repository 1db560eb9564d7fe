import type { Pair } from '../../../basics/sides';
import { allWaysOf, waysOf, type Amount } from '../rules/amount';
import type { Resolution } from '../rules/resolve';
import type { HealthChange, RollGroup, RollSet } from './graph';

/** A group while it is being gathered. Its rolls' chance is still a whole number of ways. */
type Group = Omit<RollGroup, 'chance'> & { readonly ways: number };

export const changesIn = ({ happenings }: Resolution): HealthChange[] =>
  happenings.filter(({ change }) => change !== 0).map(({ side, change }) => ({ side, by: change | 0 }));

/** How much more the first change is than in the group's last roll, if nothing else differs. */
function stepFrom(group: Group, changes: readonly HealthChange[]): number | undefined {
  const isAlike =
    changes.length === group.changes.length &&
    changes.every(
      ({ side, by }, at) => side === group.changes[at]?.side && (at === 0 || by === group.changes[at].by),
    );
  return isAlike
    ? (changes[0]?.by ?? 0) - (group.changes[0]?.by ?? 0) - (group.count - 1) * group.stride
    : undefined;
}

/** Dice are as likely to fall so far above their mean as below it, and two such rolls can be solved as one group. */
function paired(groups: readonly Group[]): Group[] {
  const pairs: Group[] = [];
  const single = new Map<number, number>();
  for (const group of groups) {
    const at = group.count === 1 ? single.get(group.ways) : undefined;
    const twin = pairs[at ?? -1];
    const stride = twin?.count === 1 && stepFrom(twin, group.changes);
    if (at !== undefined && twin && stride) pairs[at] = { ...twin, count: 2, stride: stride | 0 };
    else single.set(group.ways, pairs.push(group) - 1);
  }
  return pairs;
}

/** What every roll of an amount does, gathered into groups, so that a wide range costs no more than a narrow one. */
function groupsOf(amount: Amount, full: Pair<number>, changesAt: (roll: number) => HealthChange[]): Group[] {
  const table = waysOf(amount);
  const groups: Group[] = [];
  for (let roll = amount.min; roll <= amount.max; roll++) {
    const changes = changesAt(roll);
    const ways = table?.[roll - amount.min] ?? 1;
    // From a roll that fells or fills any health, every higher one does the same.
    const isLast = roll > 0 && changes[0] !== undefined && Math.abs(changes[0].by) >= full[changes[0].side];
    const rolls = isLast ? amount.max - roll + 1 : 1;
    const allWays = isLast && table ? table.slice(-rolls).reduce((sum, each) => sum + each) : rolls * ways;

    const group = groups.at(-1);
    const step = group && stepFrom(group, changes);
    if (group?.count === 1 && step === 0)
      groups[groups.length - 1] = { ...group, ways: group.ways + allWays };
    else if (
      group?.ways === 1 &&
      allWays === 1 &&
      !table &&
      step &&
      (group.count === 1 || step === group.stride)
    )
      groups[groups.length - 1] = { ...group, stride: step | 0, count: group.count + 1 };
    else groups.push({ changes, count: 1, stride: 0, ways: allWays });
    if (isLast) break;
  }
  return paired(groups);
}

/** The roll sets of one case of a move. Rolls that change no health are kept apart, since only they can form a loop. */
export function rollSetsOf(
  { chance, ...turn }: Pick<RollSet, 'nextMover' | 'movesAgain'> & { readonly chance: number },
  amount: Amount,
  full: Pair<number>,
  changesAt: (roll: number) => HealthChange[],
): RollSet[] {
  const groups = groupsOf(amount, full, changesAt).map(({ ways, ...group }) => ({
    ...group,
    chance: ((chance / 100) * ways) / allWaysOf(amount),
  }));
  return [false, true]
    .map((keepsHealth) => ({
      ...turn,
      keepsHealth,
      groups: groups.filter(({ changes }) => (changes.length === 0) === keepsHealth),
    }))
    .filter((set) => set.groups.length > 0);
}
