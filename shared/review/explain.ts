/** Why one move was better than another: the measured difference between their futures that matters most. */

import { foeOf, forBoth, type Pair, type Side } from '../basics/sides';
import { say, words, type Sentence } from '../battle/spans';
import type { BaseMatchup, BasePosition, TurnIn } from '../battle/turn';
import { itemAt } from '../basics/item-at';
import { chooseAction } from '../odds/computer';
import type { Incident, Solvable } from '../odds/solver';
import type { SolutionOf } from '../odds/table';
import { follow, horizonOf, keyOf, likeliestLine, type Future } from './future';
import {
  contrast,
  describeCost,
  describeShortage,
  type Shortage,
  describeChances,
  isSure,
  often,
  type Cost,
  type Difference,
} from './wording';

export interface Explanation<P> {
  readonly sentence: Sentence;
  /** The events that the sentence gives, and the health or the stock that it says the move costs. */
  readonly differences: readonly Difference[];
  readonly cost: Cost | undefined;
  readonly shortage: Shortage | undefined;
  readonly lines: Pair<readonly TurnIn<P>[]>;
}

/** A smaller gap than this between the two chances does not stand out. */
const LEAST_GAP = 0.08;
/** An incident worth less than this share of a fighter's health does not stand out. */
const LEAST_STAKE = 0.015;
/** Nothing short of a fall counts for more than this share of a fall. */
const MOST_STAKE = 0.7;
const LEAST_SHORTAGE = 0.4;

interface Candidate extends Difference {
  readonly incident: Incident;
  readonly weight: number;
}

/** An incident tells against the move played if it makes the mover's setbacks likelier, or the foe's less likely. */
function candidatesIn(futures: Pair<Future>, { mover, hp }: BasePosition): Candidate[] {
  const horizon = horizonOf(futures);
  const incidents = new Map(
    futures.flatMap(({ tallies }) => [...tallies].map(([key, { incident }]) => [key, incident] as const)),
  );
  return [...incidents].flatMap(([key, incident]) => {
    const { kind, side, detail } = incident;
    const tallies = forBoth((which) => futures[which].tallies.get(key));
    const more = side === mover ? 0 : 1;
    const gapIn = (valueOf: (which: 0 | 1) => number | undefined): number =>
      (valueOf(more) ?? 0) - (valueOf(more === 0 ? 1 : 0) ?? 0);

    const worth = (tallies[more]?.worth ?? 0) / (tallies[more]?.counts.at(-1) ?? 1);
    const stake = kind === 'fall' ? 1 : Math.min(MOST_STAKE, worth / hp[side]);
    // An incident that only comes sooner in one future, and happens later in the other, is no lasting difference.
    const lasting = Math.min(
      ...[1, 2].map((back) => gapIn((which) => tallies[which]?.counts[Math.max(0, horizon - back)])),
    );

    return Array.from(
      { length: Math.min(horizon, incident.isPrompt ? 2 : Infinity) },
      (_, move) => move,
    ).flatMap((move) => {
      const gap = gapIn((which) => tallies[which]?.chances[move]);
      // A blow is no reason if its victim is hurt as much by another in the other future.
      const isReal = kind !== 'blow' || gapIn((which) => futures[which].healths[move]?.[side]) < 0;
      const isDirect = kind === 'fall' || (move === 0 && side === mover);
      const share = Math.min(gap, Math.max(lasting, isDirect ? gap / 2 : 0));
      const weight = (stake * share) / (1 + 0.2 * move);
      const chances = forBoth((which) => tallies[which]?.chances[move] ?? 0);
      return isReal && gap >= LEAST_GAP && weight >= LEAST_STAKE
        ? { kind, side, detail, moves: move + 1, chances, incident, weight }
        : [];
    });
  });
}

/** A move that the better future goes on to make, and that the move played puts out of reach. */
function forfeitIn([played, better]: Pair<Future>, { mover }: BasePosition): Difference | undefined {
  const [detail] =
    [...better.wanted].find(
      ([action, chance]) =>
        chance >= 0.5 && (played.barred.get(action) ?? 0) - (better.barred.get(action) ?? 0) >= 0.5,
    ) ?? [];
  if (detail === undefined) return undefined;
  return {
    kind: 'barred',
    side: mover,
    detail,
    moves: 3,
    chances: [played.barred.get(detail) ?? 0, better.barred.get(detail) ?? 0],
  };
}

/**
 * Whether a difference only restates a rule: that a blow lands when it is thrown, or that one which can miss
 * sometimes does.
 */
const isObvious = ({ kind, side, detail, chances }: Difference, mover: Side, best: string): boolean =>
  kind === 'miss'
    ? side === mover
    : kind === 'blow' && side !== mover && detail === best && chances[1] > 0.99;

/** The energy, mana or uses that the move played leaves the mover shortest of, at the end of both futures. */
function shortageIn(futures: Pair<Future>, moves: number): Shortage | undefined {
  const [played, better] = forBoth((which) => futures[which].stocks[moves - 1]);
  return [...(better ?? [])]
    .map(([what, mean]): Shortage => ({ moves, what, means: [played?.get(what) ?? 0, mean] }))
    .filter(({ means }) => means[1] - means[0] >= LEAST_SHORTAGE)
    .sort((a, b) => a.means[0] / a.means[1] - b.means[0] / b.means[1])[0];
}

/** What the move played costs in health, at the last move of the futures at which it costs any. */
function costIn(futures: Pair<Future>, mover: Side, horizon: number): Cost | undefined {
  for (let moves = horizon; moves > 0; moves--) {
    const [played, better] = forBoth((which) => itemAt(futures[which].healths, moves - 1));
    const own = Math.round(better[mover] - played[mover]);
    const foe = Math.round(played[foeOf(mover)] - better[foeOf(mover)]);
    if (own + foe > 0) return { moves, own, foe };
  }
  return undefined;
}

/** `best` must be better than `chosen`, or finish sooner. */
export function explain<M extends BaseMatchup, P extends BasePosition>(
  game: Solvable<M, P>,
  matchup: M,
  solution: SolutionOf<M>,
  position: P,
  chosen: string,
  best: string,
): Explanation<P> {
  const table = {
    game,
    matchup,
    playAt: (at: P) =>
      game.tactics.script?.(matchup, at) ?? {
        [chooseAction(game, 'perfect', matchup, at, game.solver.chances(solution, at), 0)]: 1,
      },
  };
  const actions: Pair<string> = [chosen, best];
  const nameOf = (action: string): string => game.commentary.facts(matchup, position, action).name;
  const names = forBoth((which) => nameOf(actions[which]));
  const futures = forBoth((which) => follow(table, position, actions[which]));

  const { mover } = position;
  const [chief] = candidatesIn(futures, position)
    .filter((candidate) => !isObvious(candidate, mover, best))
    .sort((a, b) => b.weight - a.weight);
  const lines = forBoth((which) =>
    likeliestLine(table, position, actions[which], chief && keyOf(chief.incident)),
  );
  const hero = matchup.fighters[mover].name;
  const foe = matchup.fighters[foeOf(mover)].name;
  if (game.tactics.finishing(matchup, position, best) === 'surely') {
    const sentence = say`${foe} has ${position.hp[foeOf(mover)]} health left, and ${names[1]} is sure to end the battle now. With ${names[0]} it ${words(game.tactics.finishing(matchup, position, chosen) === 'never' ? 'goes' : 'may go')} on.`;
    return { sentence, differences: [], cost: undefined, shortage: undefined, lines };
  }

  const found = forfeitIn(futures, position);
  const barredAt = found && futures[0].barredAt.get(found.detail);
  // Saying that a move cannot be made twice running would add nothing to a real reason.
  const isIdle = chief && (found?.detail === chosen || chief.moves === 1);
  const lack =
    found && barredAt && !isIdle && game.commentary.lack?.(matchup, position, chosen, barredAt, found.detail);
  // A fall needs no further consequence. Where lost health is later healed back, the potion that was spent is the
  // better one to tell.
  const horizon = horizonOf(futures);
  const lost = chief?.kind === 'fall' ? undefined : costIn(futures, mover, horizon);
  const isLasting = chief?.kind === 'fall' || (lost && lost.moves >= horizon - 1);
  const shortage = isLasting ? undefined : shortageIn(futures, horizon);
  const cost = shortage ? undefined : lost;

  const sentences = [
    lack && [
      ...lack,
      ...say` next turn`,
      ...(isSure(found.chances) ? [] : say`, ${often(found.chances[0])} of the time`),
      words('.'),
    ],
    chief && contrast(names, chief.incident.clause(), chief),
    cost && describeCost(names, hero, foe, cost),
    shortage && describeShortage(names, hero, shortage),
    !cost &&
      !shortage &&
      !chief &&
      describeChances(
        names,
        hero,
        forBoth((which) => itemAt(game.solver.chances(solution, position), actions[which])),
      ),
  ];
  return {
    sentence: sentences.flatMap((each) => (each ? [words(' '), ...each] : [])).slice(1),
    differences: [lack && found, chief].flatMap((each) =>
      each
        ? { kind: each.kind, side: each.side, detail: each.detail, moves: each.moves, chances: each.chances }
        : [],
    ),
    cost,
    shortage,
    lines,
  };
}
