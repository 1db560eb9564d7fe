import { isFightAlwaysDrawn } from '../rules/bout';
import type { Position } from '../rules/turn';
import { foeOf, type Action, type Bout } from '../scenario/scenario';
import { bestGain, blowsByPromise, instinct, killChance } from './instinct';
import type { Odds } from './solution';

export const PLAYERS = ['human', 'easy', 'normal', 'perfect'] as const;
export type Player = (typeof PLAYERS)[number];
export type Level = Exclude<Player, 'human'>;

type Chances = NonNullable<Odds['actions']>;

/** Chances this close are a tie; the table resolves 1e-9. */
const TIE = 1e-7;

/**
 * `allowance` is the chance that a level aims to give away over a whole even battle. Spreading it over the
 * battle's length keeps a level equally strong in short and long scenarios. `mostSlips` caps the share of
 * moves that are not the best.
 */
const FALLIBILITY = {
  easy: { allowance: 2, mostSlips: 0.9 },
  normal: { allowance: 0.115, mostSlips: 0.5 },
  perfect: { allowance: 0, mostSlips: 0 },
} as const satisfies Record<Level, { allowance: number; mostSlips: number }>;

/** The actions that are not plainly absurd, the most natural first. */
function sensibleActions(bout: Bout, position: Position): Action[] {
  const { hp, potions, mover } = position;
  const canHeal = potions[mover] > 0 && bout.potion.max > 0 && hp[mover] < bout.fighters[mover].hp;

  const blows = blowsByPromise(bout, position).filter(
    (blow) => !(isFightAlwaysDrawn(bout) && blow === 'attack'),
  );
  return canHeal ? [...blows, 'potion'] : blows;
}

/** The best action; among equals, the one that gets on with the fight and keeps the potion. */
export function bestAction(bout: Bout, position: Position, chances: Chances): Action {
  const actions = sensibleActions(bout, position);
  const best = Math.max(...actions.map((action) => chances[action]));
  return actions.find((action) => chances[action] >= best - TIE) ?? 'ability';
}

const movesPerSide = (bout: Bout): number =>
  1 + Math.min(...bout.fighters.map(({ hp }) => hp)) / bestGain(bout);

/**
 * A computer player's action. It sees the position and its odds, if there are any, and never the dice.
 * `whim`, in [0, 1), is all the randomness that it has.
 */
export function chooseAction(
  level: Level,
  bout: Bout,
  position: Position,
  chances: Chances | null,
  whim: number,
): Action {
  const [blow] = blowsByPromise(bout, position);
  if (killChance(bout, blow, position.hp[foeOf(position.mover)]) === 1) return blow;

  const { allowance, mostSlips } = FALLIBILITY[level];
  const best = chances ? bestAction(bout, position, chances) : instinct(bout, position);
  const others = sensibleActions(bout, position).filter((action) => action !== best);
  const spendPerMove = allowance / movesPerSide(bout);
  if (!chances) return whim < Math.min(spendPerMove * 4, mostSlips) ? (others[0] ?? best) : best;

  // Less is given away as the battle is decided, so a won or hopeless position is played straight.
  const stake = 4 * chances[best] * (1 - chances[best]);
  const spend = spendPerMove * stake;
  const lossOf = (action: Action): number => chances[best] - chances[action];
  const slips = others.filter((action) => lossOf(action) > TIE).toSorted((p, q) => lossOf(p) - lossOf(q));
  // The mildest slip that can use up the allowance, made just often enough to do so.
  const slip = slips.find((action) => lossOf(action) * mostSlips >= spend) ?? slips.at(-1);
  return slip && whim < Math.min(spend / lossOf(slip), mostSlips) ? slip : best;
}
