import type { Face, Pair, Side } from '../basics/sides';

/** What the matchups of every game have. */
export interface BaseMatchup {
  readonly fighters: Pair<Face & { readonly hp: number }>;
}

/** What the positions of every game have. */
export interface BasePosition {
  /** May be below zero once the battle is over. */
  readonly hp: Pair<number>;
  readonly mover: Side;
}

/** What a player chose and how the dice fell: all that a record needs to keep. */
export interface RecordedMove {
  readonly action: string;
  readonly rolls: readonly number[];
}

/** A move and what came of it. These are the facts that narration turns into text. */
export interface TurnIn<P> extends RecordedMove {
  /** The game's own word for what happened. */
  readonly event: string;
  readonly before: P;
  readonly after: P;
}

/** The winning side, or 'both-fell' in a game where both strike at once. */
export type Outcome = Side | 'both-fell';

export function outcomeOf({ hp }: BasePosition): Outcome | null {
  if (hp[0] > 0) return hp[1] > 0 ? null : 0;
  return hp[1] > 0 ? 1 : 'both-fell';
}

export const damageTo = (side: Side, { before, after }: TurnIn<BasePosition>): number =>
  Math.max(0, before.hp[side] - after.hp[side]);
