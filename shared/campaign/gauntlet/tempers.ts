/** The ways in which one boss can be varied. */

import type { ArenaFighter } from '../../games/arena/rules/scenario';

/** How hard and how surely a boss hits, how many of their moves they have, and what multiplies their most health. */
const PLAIN = { fury: 0.85, chance: 100, moves: 4, bulk: 1 };
type Temper = typeof PLAIN;

/** The order of the search for a deep boss. One who can miss forgives a slip or a poorer reward, so that comes first. */
export const TEMPERS: readonly Temper[] = [
  { ...PLAIN, fury: 1, chance: 80 },
  PLAIN,
  { ...PLAIN, fury: 0.65, moves: 5 },
  { ...PLAIN, fury: 0.6, bulk: 1.6 },
  { ...PLAIN, fury: 1.3 },
  { ...PLAIN, fury: 0.6, bulk: 1.6, moves: 5 },
  { ...PLAIN, fury: 0.45, bulk: 2.4 },
  { ...PLAIN, fury: 0.45, bulk: 2.4, moves: 5 },
  { ...PLAIN, fury: 1.3, moves: 5 },
];

export const tempered = (boss: ArenaFighter, { chance, moves, bulk }: Temper): ArenaFighter => ({
  ...boss,
  hp: Math.round(boss.hp * bulk),
  moves: boss.moves.slice(0, moves).map((move) => (move.kind === 'damage' ? { ...move, chance } : move)),
});
