import type { Player } from '../basics/sides';
import type { BaseMatchup } from '../battle/turn';
import { itemAt } from '../basics/item-at';
import type { Chances, Solvable, Tactics } from './solver';

export const LEVELS = ['easy', 'normal', 'perfect'] as const satisfies Player[];
export type Level = (typeof LEVELS)[number];

/** Chances this close are a tie; the table resolves 1e-9. */
export const TIE = 1e-7;

/**
 * `allowance` is the chance that a level aims to give away over a whole even battle. Spreading it over the
 * battle's length keeps a level equally strong in short and long scenarios. `mostErrors` caps the share of
 * moves that are not the best.
 */
const FALLIBILITY = {
  easy: { allowance: 2, mostErrors: 0.9 },
  normal: { allowance: 0.115, mostErrors: 0.5 },
  perfect: { allowance: 0, mostErrors: 0 },
} as const satisfies Record<Level, { allowance: number; mostErrors: number }>;

interface Thinking<M, P> {
  readonly tactics: Pick<Tactics<M, P>, 'sensible' | 'breakTie'>;
}

/** The actions with the best chance, the most natural first. */
function bestActions<M, P>({ tactics }: Thinking<M, P>, matchup: M, position: P, chances: Chances): string[] {
  const best = Math.max(...Object.values(chances));
  const equals = Object.keys(chances).filter((action) => itemAt(chances, action) >= best - TIE);
  const sensible = tactics.sensible(matchup, position).filter((action) => equals.includes(action));
  return [...new Set([...sensible, ...equals])];
}

/** The best action; among equals, the most natural. */
export const bestAction = <M, P>(game: Thinking<M, P>, matchup: M, position: P, chances: Chances): string =>
  bestActions(game, matchup, position, chances)[0] ?? game.tactics.sensible(matchup, position)[0];

/** The best action; among equals, the one that wins soonest or holds out longest. */
export function perfectAction<M, P>(game: Thinking<M, P>, matchup: M, position: P, chances: Chances): string {
  const equals = bestActions(game, matchup, position, chances);
  const first = itemAt(equals, 0);
  return equals.length > 1
    ? game.tactics.breakTie(matchup, position, equals, itemAt(chances, first) >= 0.5)
    : first;
}

/** The place among these shares that a draw in [0, 1) falls on. */
export const placeDrawn = (shares: readonly number[], draw: number): number =>
  Math.max(
    0,
    shares.findIndex((share) => (draw -= share) < 0),
  );

export const drawAction = (script: Chances, draw: number): string =>
  itemAt(Object.keys(script), placeDrawn(Object.values(script), draw));

/**
 * A computer player's action. It sees the position and its odds, if there are any, and never the dice.
 * `draw`, in [0, 1), is all the randomness that it has.
 */
export function chooseAction<M extends BaseMatchup, P>(
  { tactics }: Solvable<M, P>,
  level: Level,
  matchup: M,
  position: P,
  chances: Chances | null,
  draw: number,
): string {
  const script = tactics.script?.(matchup, position);
  if (script) return drawAction(script, draw);
  const sensible = tactics.sensible(matchup, position);
  const finisher = sensible.find((action) => tactics.finishing(matchup, position, action) === 'surely');
  if (finisher !== undefined) return finisher;

  const { allowance, mostErrors } = FALLIBILITY[level];
  const best = chances
    ? perfectAction({ tactics }, matchup, position, chances)
    : tactics.heuristic(matchup, position);
  const others = sensible.filter((action) => action !== best);
  const movesPerSide = 1 + Math.min(...matchup.fighters.map(({ hp }) => hp)) / tactics.pace(matchup);
  const spendPerMove = allowance / movesPerSide;
  if (!chances) return draw < Math.min(spendPerMove * 4, mostErrors) ? (others[0] ?? best) : best;

  const chanceOf = (action: string): number => itemAt(chances, action);
  // Less is given away as the battle is decided, so a won or hopeless position is played straight.
  const stake = 4 * chanceOf(best) * (1 - chanceOf(best));
  const spend = spendPerMove * stake;
  const lossOf = (action: string): number => chanceOf(best) - chanceOf(action);
  const worse = others.filter((action) => lossOf(action) > TIE).toSorted((p, q) => lossOf(p) - lossOf(q));
  // The mildest error that can use up the allowance, made just often enough to do so.
  const error = worse.find((action) => lossOf(action) * mostErrors >= spend) ?? worse.at(-1);
  return error && draw < Math.min(spend / lossOf(error), mostErrors) ? error : best;
}
