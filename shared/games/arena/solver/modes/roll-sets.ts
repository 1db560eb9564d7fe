import type { Pair } from '../../../../basics/sides';
import type { HealthChange, RollGroup, RollSet } from './graph';
import type { MoveCase } from './move-case';
import { allThrowsOf, throwsOf } from './throws';

/** Rolls that the solver treats together. While they are being gathered, their chance is a count of `ways`. */
type Group = Omit<RollGroup, 'chance'> & { readonly ways: number };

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
    const partner = pairs[at ?? -1];
    const stride = partner?.count === 1 && stepFrom(partner, group.changes);
    if (at !== undefined && partner && stride) pairs[at] = { ...partner, count: 2, stride: stride | 0 };
    else single.set(group.ways, pairs.push(group) - 1);
  }
  return pairs;
}

/** The throws of a move's case. Neighbouring throws that change the healths alike are merged. */
function* distinctRolls(each: MoveCase, full: Pair<number>, most?: number): Generator<Group> {
  let last: Group | undefined;
  let isSpent = false;
  for (const { amounts, ways } of throwsOf(each, most)) {
    const changes: readonly HealthChange[] = last && isSpent ? last.changes : each.changesAt(amounts);
    // From a roll that fells or fills any health, every higher one does the same.
    const [first] = changes;
    isSpent =
      amounts.some((roll) => roll > 0) && first !== undefined && Math.abs(first.by) >= full[first.side];
    const isSame = last && stepFrom(last, changes) === 0;
    if (last && !isSame) yield last;
    last = { changes, count: 1, stride: 0, ways: ways + (last && isSame ? last.ways : 0) };
  }
  if (last) yield last;
}

/** Rolls at even steps are gathered into groups, so that a wide range costs no more than a narrow one. */
function chained(rolls: Iterable<Group>): Group[] {
  const groups: Group[] = [];
  for (const roll of rolls) {
    const group = groups.at(-1);
    const step = group?.ways === roll.ways && stepFrom(group, roll.changes);
    if (group && step && (group.count === 1 || step === group.stride))
      groups[groups.length - 1] = { ...group, stride: step | 0, count: group.count + 1 };
    else groups.push(roll);
  }
  return groups;
}

/** Rolls that change no health are kept apart, since only they can form a loop. */
export const setsOf = ({ nextMover, movesAgain }: MoveCase, groups: readonly RollGroup[]): RollSet[] =>
  [false, true]
    .map((keepsHealth) => ({
      nextMover,
      movesAgain,
      keepsHealth,
      groups: groups.filter(({ changes }) => (changes.length === 0) === keepsHealth),
    }))
    .filter((set) => set.groups.length > 0);

const withChance = (each: MoveCase, { ways, ...group }: Group): RollGroup => ({
  ...group,
  chance: (each.chance * ways) / allThrowsOf(each),
});

/** Every roll of a case, in as few groups as it takes. */
export const exactGroups = (each: MoveCase, full: Pair<number>): RollGroup[] =>
  paired(chained(distinctRolls(each, full))).map((group) => withChance(each, group));

/** At most so many rolls of a case, each a group by itself. */
export const sampledGroups = (each: MoveCase, full: Pair<number>, most: number): RollGroup[] =>
  [...distinctRolls(each, full, most)].map((group) => withChance(each, group));
