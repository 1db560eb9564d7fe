import { outcomeOf } from '#engine/battle';
import type { BattleView } from '#engine/contract';
import { positionOf } from '#engine/games';
import type { Judgement, Review } from '#engine/review';

export type TurningPoint = Judgement & { readonly index: number };

/** Below this, a slip did not turn anything. */
const LEAST_LOSS = 0.01;

/** The costliest move of the lone human, or else of the loser, or else of anyone. */
export function turningPointOf(view: BattleView, { moves }: Review): TurningPoint | undefined {
  const winner = outcomeOf(positionOf(view));
  const rank = ({ side }: Judgement): number =>
    Number(view.lineup.players[side] === 'human') * 2 + Number(side !== winner);
  return moves
    .map((move, index) => ({ ...move, index }))
    .filter(({ loss, grade }) => loss >= LEAST_LOSS || grade === 'missed finish')
    .sort((a, b) => rank(b) - rank(a) || b.loss - a.loss)[0];
}
