/** What follows a move when both sides play perfectly, with every outcome at its true chance. */

import { forBoth, type Pair } from '../basics/sides';
import { outcomeOf, type BasePosition, type TurnIn } from '../battle/turn';
import { itemAt } from '../basics/item-at';
import type { Chances, Incident, MoveOutcome, Solvable } from '../odds/solver';

/** How many moves a future is followed for, the move itself included. */
const HORIZON = 7;
/** A future ends sooner where it would take more outcomes than this to follow. */
const MOST_OUTCOMES = 12_000;

export interface Analysis<M, P> {
  readonly game: Solvable<M, P>;
  readonly matchup: M;
  /** The action that perfect play makes, or those that a script draws, each with its chance. */
  readonly playAt: (position: P) => Chances;
}

export interface Tally {
  readonly incident: Incident;
  /** After each move: the chance that the incident has happened, and how often it has on average. */
  readonly chances: number[];
  readonly counts: number[];
  /** The incident's worth in health, summed over the outcomes that are counted. */
  worth: number;
}

export interface Future<P = unknown> {
  readonly tallies: ReadonlyMap<string, Tally>;
  /** After each move that could be followed, the mean healths. One who has fallen has 0. */
  readonly healths: readonly Pair<number>[];
  /** After each move, what the mover has left to spend, on average. */
  readonly stocks: readonly ReadonlyMap<string, number>[];
  /** On the mover's next turn, the chance that each action is barred, and that it is the one to make. */
  readonly barred: ReadonlyMap<string, number>;
  readonly wanted: ReadonlyMap<string, number>;
  /** For each action that may be barred then, a position in which it is. */
  readonly barredAt: ReadonlyMap<string, P>;
}

interface Node<P> {
  readonly position: P;
  /** The mover has had their next turn. */
  readonly isLater: boolean;
  chance: number;
  /** For each incident, the part of that chance in which it has happened. */
  readonly seen: Map<Tally, number>;
}

/** How many moves both futures could be followed for. */
export const horizonOf = (futures: Pair<Future>): number =>
  Math.min(...futures.map(({ healths }) => healths.length));

export const keyOf = ({ kind, side, detail }: Incident): string => `${kind}/${side}/${detail}`;

function add<Key>(totals: Map<Key, number>, key: Key, more: number): void {
  totals.set(key, (totals.get(key) ?? 0) + more);
}

/** Every outcome of a turn in which each action has these chances of being made. */
function* outcomesOf<M, P>(
  { game, matchup }: Analysis<M, P>,
  position: P,
  actions: Chances,
): Generator<MoveOutcome<P>> {
  for (const [action, share] of Object.entries(actions))
    for (const outcome of game.commentary.outcomes(matchup, position, action))
      yield { ...outcome, chance: share * outcome.chance };
}

export function follow<M, P extends BasePosition>(
  analysis: Analysis<M, P>,
  start: P,
  action: string,
): Future<P> {
  const { game, matchup, playAt } = analysis;
  const tallies = new Map<string, Tally>();
  const future = {
    tallies,
    healths: new Array<Pair<number>>(),
    stocks: new Array<Map<string, number>>(),
    barred: new Map<string, number>(),
    wanted: new Map<string, number>(),
    barredAt: new Map<string, P>(),
  };
  function tallyOf(incident: Incident): Tally {
    const tally = tallies.get(keyOf(incident)) ?? { incident, chances: [], counts: [], worth: 0 };
    tallies.set(keyOf(incident), tally);
    return tally;
  }

  let nodes: Node<P>[] = [{ position: start, isLater: false, chance: 1, seen: new Map() }];
  const counts = new Map<Tally, number>();
  const firsts = new Map<Tally, number>();
  for (let move = 0, budget = MOST_OUTCOMES; move < HORIZON; move++) {
    const next = new Map<string, Node<P>>();
    const ended = nodes.filter(({ position }) => outcomeOf(position) !== null);
    for (const { position, isLater, chance, seen } of nodes) {
      if (outcomeOf(position) !== null) continue;
      const made = move === 0 ? { [action]: 1 } : playAt(position);
      const isNextTurn = move > 0 && !isLater && position.mover === start.mover;
      if (isNextTurn) {
        for (const [each, share] of Object.entries(made)) add(future.wanted, each, chance * share);
        for (const choice of game.rules.choices(matchup, position).filter(({ barred }) => barred)) {
          add(future.barred, choice.action, chance);
          future.barredAt.set(choice.action, position);
        }
      }
      for (const outcome of outcomesOf(analysis, position, made)) {
        if (budget-- === 0) return move > 2 ? future : { ...future, barred: new Map(), wanted: new Map() };
        const { after } = outcome.turn;
        const key = JSON.stringify([after, isLater || isNextTurn]);
        const node = next.get(key) ?? {
          position: after,
          isLater: isLater || isNextTurn,
          chance: 0,
          seen: new Map<Tally, number>(),
        };
        next.set(key, node);
        node.chance += chance * outcome.chance;
        for (const [tally, part] of seen) add(node.seen, tally, part * outcome.chance);
        for (const incident of outcome.incidents) {
          const tally = tallyOf(incident);
          const fresh = (chance - (seen.get(tally) ?? 0)) * outcome.chance;
          add(node.seen, tally, fresh);
          add(firsts, tally, fresh);
          add(counts, tally, chance * outcome.chance);
          tally.worth += incident.worth * chance * outcome.chance;
        }
      }
    }
    nodes = [...ended, ...next.values()];
    for (const tally of tallies.values()) {
      tally.chances[move] = firsts.get(tally) ?? 0;
      tally.counts[move] = counts.get(tally) ?? 0;
    }
    const stock = new Map<string, number>();
    for (const { position, chance } of nodes)
      for (const [what, left] of Object.entries(game.commentary.stock(matchup, position, start.mover)))
        add(stock, what, chance * left);
    future.stocks.push(stock);
    future.healths.push(
      forBoth((side) =>
        nodes.reduce((mean, { position, chance }) => mean + chance * Math.max(0, position.hp[side]), 0),
      ),
    );
  }
  return future;
}

/** Groups outcomes by their incidents, and gives the median outcome of the likeliest group. A tie goes to the group with `incident`. */
function likeliest<P>(
  outcomes: Iterable<MoveOutcome<P>>,
  incident: string | undefined,
): TurnIn<P> | undefined {
  const lots = new Map<string, { chance: number; outcomes: MoveOutcome<P>[] }>();
  let budget = MOST_OUTCOMES;
  for (const outcome of outcomes) {
    if (budget-- === 0) return undefined;
    const keys = outcome.incidents.map(keyOf);
    const lot = lots.get(keys.join()) ?? {
      chance: keys.some((key) => key === incident) ? 1e-9 : 0,
      outcomes: [],
    };
    lot.chance += outcome.chance;
    lot.outcomes.push(outcome);
    lots.set(keys.join(), lot);
  }
  const lot = [...lots.values()].reduce((most, each) => (each.chance > most.chance ? each : most));
  let passed = 0;
  return (lot.outcomes.find(({ chance }) => (passed += chance) >= lot.chance / 2) ?? itemAt(lot.outcomes, 0))
    .turn;
}

export function likeliestLine<M, P extends BasePosition>(
  { game, matchup, playAt }: Analysis<M, P>,
  start: P,
  action: string,
  incident: string | undefined,
): TurnIn<P>[] {
  const line: TurnIn<P>[] = [];
  for (let position = start; line.length < HORIZON && outcomeOf(position) === null;) {
    const [made] =
      line.length === 0
        ? [action]
        : Object.entries(playAt(position)).reduce((most, each) => (each[1] > most[1] ? each : most));
    const turn =
      likeliest(game.commentary.outcomes(matchup, position, made), incident) ??
      game.rules.play(matchup, position, made, { roll: ({ min, max }) => Math.round((min + max) / 2) });
    line.push(turn);
    position = turn.after;
  }
  return line;
}
