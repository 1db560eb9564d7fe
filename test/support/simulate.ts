import type { Pair, Player } from '#engine/basics';
import { outcomeOf, hashedFraction } from '#engine/battle';
import {
  chooseAction,
  nextTurn,
  oddsAt,
  positionOf,
  resumeDice,
  solve,
  type Matchup,
  type Solution,
  type Turn,
} from '#engine/games';
import type { DuelSkirmish } from '#engine/games/duel-skirmish';

export type Level = Exclude<Player, 'human'>;

export function solved(matchup: Matchup) {
  const solution = solve(matchup);
  if (!solution.ok) throw new Error(solution.reason);
  return solution.value;
}

export function simulate(bout: Matchup, solution: Solution | null, levels: Pair<Level>, seed: number) {
  const battle = { matchup: bout, turns: [] as Turn[] };
  const dice = resumeDice(battle, { seed, rolls: null });
  for (let position = positionOf(battle); outcomeOf(position) === null; position = positionOf(battle)) {
    const chances = solution && oddsAt(solution, position).actions;
    const action = chooseAction(
      levels[position.mover],
      bout,
      position,
      chances,
      hashedFraction(seed, battle.turns.length),
    );
    battle.turns.push(nextTurn(battle, action, dice));
  }
  return battle;
}

/** The share of seeded battles that `level` wins against `rival`, playing each side equally often. */
export function winRate(bout: DuelSkirmish, solution: Solution, level: Level, rival: Level, battles: number) {
  let wins = 0;
  for (let seed = 0; seed < battles; seed++) {
    const side = seed % 2;
    const battle = simulate(bout, solution, side === 0 ? [level, rival] : [rival, level], seed);
    if (outcomeOf(positionOf(battle)) === side) wins++;
  }
  return wins / battles;
}
