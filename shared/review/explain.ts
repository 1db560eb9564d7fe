/** Why one move was better than another: the measured difference between their futures that matters most. */

import { forBoth, type Pair, type Side } from '../basics/sides';
import { amount, say, words, type Sentence, type Span } from '../battle/spans';
import type { BaseMatchup, BasePosition, TurnIn } from '../battle/turn';
import { itemAt } from '../basics/item-at';
import { bestAction } from '../odds/computer';
import type { Incident, Solvable } from '../odds/solver';
import type { SolutionOf } from '../odds/table';
import { follow, keyOf, likeliestLine, type Future } from './future';

/** In each pair the first is of the move played, and the second of the better one. */
export interface Difference extends Pick<Incident, 'kind' | 'side' | 'detail'> {
  /** How many moves it is counted over, the move itself included. */
  readonly moves: number;
  readonly chances: Pair<number>;
}

export interface Explanation<P> {
  readonly sentence: Sentence;
  /** Those that the sentence gives. With none that tells much, it gives the mean healths. */
  readonly differences: readonly Difference[];
  readonly lines: Pair<readonly TurnIn<P>[]>;
}

/** A smaller gap than this between the two chances does not stand out. */
const LEAST_GAP = 0.08;
/** Nor does less than this share of a fighter's health. */
const LEAST_STAKE = 0.015;
/** An incident that weighs less than this is not the whole story, so the healths are given too. */
const TELLING = 0.12;
/** Nothing short of a fall counts for more than this share of a fall. */
const MOST_STAKE = 0.7;

interface Candidate extends Difference {
  readonly incident: Incident;
  readonly weight: number;
}

/** An incident tells against the move played if it makes the mover's setbacks likelier, or the foe's less likely. */
function candidatesIn(futures: Pair<Future>, { mover, hp }: BasePosition): Candidate[] {
  const horizon = Math.min(...futures.map(({ healths }) => healths.length));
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
    // What only comes sooner in one future, and is made up in the other, is no lasting difference.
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

/** That a blow lands when it is thrown, and not when it is not, is the last thing worth saying. */
const isObvious = ({ kind, side, detail, moves }: Difference, mover: Side, best: string): boolean =>
  kind === 'blow' && side !== mover && detail === best && moves < 3;

const isNever = (chance: number): boolean => chance < 1e-12;

function often(chance: number): Span {
  const whole = Math.round(chance * 100);
  return {
    tag: 'amount',
    text: whole === 0 ? 'under 1%' : whole === 100 && !isNever(1 - chance) ? 'over 99%' : `${whole}%`,
  };
}

/** "Right after Cleave, … 50% of the time. After Potion it cannot." The likelier comes first. */
function contrast(names: Pair<string>, clause: Sentence, { kind, moves, chances }: Difference): Sentence {
  const more = chances[0] > chances[1] ? 0 : 1;
  const less = more === 0 ? 1 : 0;
  const isTimed = moves > 1 && kind !== 'barred';
  const lead = moves === 1 ? 'With' : 'After';
  const when = !isTimed ? lead : moves === 2 ? 'Right after' : `Within ${moves - 1} moves of`;
  const never =
    kind !== 'fall' ? `, never${isTimed ? ' so soon' : ''}` : ` it cannot${moves > 2 ? ' so soon' : ''}`;
  return [
    ...say`${words(when)} ${names[more]}, `,
    ...clause,
    ...say`${words(moves === 1 && kind === 'fall' ? ' at once' : '')} ${often(chances[more])} of the time. ${words(lead)} ${names[less]}`,
    ...(isNever(chances[less]) ? say`${words(never)}.` : say`, ${often(chances[less])}.`),
  ];
}

function healthsAfter({ fighters }: BaseMatchup, names: Pair<string>, futures: Pair<Future>): Sentence {
  const moves = Math.min(...futures.map(({ healths }) => healths.length));
  if (moves === 0) return say`These ranges are too wide to follow every roll. The lines show middling ones.`;
  const mean = (which: 0 | 1, side: 0 | 1): Span =>
    amount(Math.round(itemAt(futures[which].healths, moves - 1)[side]));
  const when = words(moves === 1 ? 'At once' : moves === 2 ? 'A move later' : `${moves - 1} moves later`);
  return say`${when}, ${names[0]} leaves ${fighters[0].name} with ${mean(0, 0)} health on average and ${fighters[1].name} with ${mean(0, 1)}. ${names[1]} leaves them ${mean(1, 0)} and ${mean(1, 1)}.`;
}

/** `best` must be better than `chosen`. */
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
    bestAt: (at: P) => bestAction(game, matchup, at, game.solver.chances(solution, at)),
  };
  const actions: Pair<string> = [chosen, best];
  const nameOf = (action: string): string => game.solver.facts(matchup, position, action).name;
  const names = forBoth((which) => nameOf(actions[which]));
  const futures = forBoth((which) => follow(table, position, actions[which]));

  const rank = (candidate: Candidate): number =>
    candidate.weight * (isObvious(candidate, position.mover, best) ? 0.3 : 1);
  const [chief] = candidatesIn(futures, position).sort((a, b) => rank(b) - rank(a));
  const found = forfeitIn(futures, position);
  // That the move itself cannot be made twice running adds nothing to a real reason.
  const forfeit = chief && (found?.detail === chosen || chief.moves === 1) ? undefined : found;

  const hero = matchup.fighters[position.mover].name;
  const sentences = [
    chief && contrast(names, chief.incident.clause(), chief),
    forfeit &&
      contrast(names, say`${nameOf(forfeit.detail)} is out of reach on ${hero}’s next turn`, forfeit),
    !chief && !forfeit && say`No one event decides it.`,
    (chief ? rank(chief) < TELLING || isObvious(chief, position.mover, best) : !forfeit) &&
      healthsAfter(matchup, names, futures),
  ];
  return {
    sentence: sentences.flatMap((each) => (each ? [words(' '), ...each] : [])).slice(1),
    differences: [chief, forfeit].flatMap((each) =>
      each
        ? { kind: each.kind, side: each.side, detail: each.detail, moves: each.moves, chances: each.chances }
        : [],
    ),
    lines: forBoth((which) => likeliestLine(table, position, actions[which], chief && keyOf(chief.incident))),
  };
}
