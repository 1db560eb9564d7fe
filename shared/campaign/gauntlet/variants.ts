/** The ways in which one foe can be varied, in the order in which they are tried for a fight that asks for thought. */

import type { ArenaFighter } from '../../games/arena/rules/scenario';

export interface FoeVariant {
  /** What multiplies the foe's blows, and the most health that they may have. */
  readonly strength: number;
  readonly bulk: number;
  readonly moves: number;
  /** The chance of every blow to hit, in place of its own. */
  readonly chance?: number;
}

const PLAIN: FoeVariant = { strength: 1, bulk: 1, moves: 4 };

export const FOE_VARIANTS: readonly FoeVariant[] = [
  PLAIN,
  { ...PLAIN, strength: 1.35, chance: 100 },
  { ...PLAIN, strength: 0.7, bulk: 1.5, chance: 100 },
];

/** A boss who can miss forgives a slip or a poorer reward, so that comes first. */
export const BOSS_VARIANTS: readonly FoeVariant[] = [
  { ...PLAIN, chance: 80 },
  { ...PLAIN, strength: 0.85 },
  { ...PLAIN, strength: 0.65, moves: 5 },
  { ...PLAIN, strength: 0.6, bulk: 1.6 },
  { ...PLAIN, strength: 1.3 },
  { ...PLAIN, strength: 0.6, bulk: 1.6, moves: 5 },
  { ...PLAIN, strength: 0.45, bulk: 2.4 },
  { ...PLAIN, strength: 0.45, bulk: 2.4, moves: 5 },
  { ...PLAIN, strength: 1.3, moves: 5 },
];

export const varied = (foe: ArenaFighter, { chance, moves, bulk }: FoeVariant): ArenaFighter => ({
  ...foe,
  hp: Math.round(foe.hp * bulk),
  moves: foe.moves
    .slice(0, moves)
    .map((move) => (move.kind === 'damage' && chance ? { ...move, chance } : move)),
});
