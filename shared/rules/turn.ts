import type { Action, Pair, Side } from '../scenario/scenario';

export interface Position {
  /** May be below zero once the battle is over. */
  readonly hp: Pair<number>;
  readonly potions: Pair<number>;
  readonly mover: Side;
}

/** What a player chose and how the dice fell: all that a record needs to keep. */
export interface Move {
  /** Final Fight has one choice only, to play the next round. */
  readonly action: Action | 'round';
  readonly rolls: readonly number[];
}

/** A move and what came of it. These are the facts that narration turns into text. */
export interface Turn extends Move {
  readonly event: 'attack' | 'fight' | 'ability' | 'potion' | 'no-potion' | 'round';
  readonly before: Position;
  readonly after: Position;
}

/** The winning side, or 'both-fell', which only a Final Fight can end in. */
export type Outcome = Side | 'both-fell';

export function outcomeOf({ hp }: Position): Outcome | null {
  if (hp[0] > 0) return hp[1] > 0 ? null : 0;
  return hp[1] > 0 ? 1 : 'both-fell';
}

export const damageTo = (side: Side, { before, after }: Turn): number =>
  Math.max(0, before.hp[side] - after.hp[side]);
