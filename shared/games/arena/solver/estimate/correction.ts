/**
 * Measures how far a coarse table is off, by playing its choices in the true game.
 *
 * At each position, the drift is the chance after one true move less the table's own figure. Along a battle the drifts
 * add up, on average, to exactly the table's error under its own choices. They are small, so a few hundred battles
 * measure it as well as counting the wins of tens of thousands would.
 *
 * Those choices may be wrong, though, and no number of such battles can show it. So other battles branch off with a
 * move that the table passed over. If that one drifts ahead of the chosen one, the table has misplayed.
 */

import { hashedFraction } from '../../../../battle/dice';
import { placeDrawn } from '../../../../odds/computer';
import { copyOf, isOver, winBefore, type State, type WinTable } from '../modes/walk';

const LEAST_BATTLES = 16;
const RETRIALS = 4;

/**
 * The margin's weights, chosen so that it holds 19 times in 20 in each kind of fight of the `arena-estimates`
 * benchmark.
 */
const MARGIN = { least: 0.002, perError: 2.2, perSpread: 0.06, perGain: 1.3 };

export interface Correction {
  /** What to add to the first fighter's chance at the start. */
  readonly shift: number;
  readonly margin: number;
}

/** One move of a battle. `wins` are the first fighter's chances after each open move, and `drift` is the sum so far. */
interface PlayedMove {
  readonly state: State;
  readonly open: readonly number[];
  readonly wins: readonly number[];
  readonly made: number;
  readonly isChoice: boolean;
  readonly drift: number;
}

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, each) => sum + each, 0) / values.length;

export function measureCorrection({ walk, winAt }: WinTable, from: State, mostMoves: number): Correction {
  let draws = 0;
  let moves = 0;
  const draw = (): number => hashedFraction(1, draws++);

  function play(state: State, index: number): State {
    let left = draw();
    let reached = state;
    walk.follow(state, index, (next, chance) => {
      if (left >= 0 && (left -= chance) < 1e-9) reached = copyOf(next);
    });
    return reached;
  }

  function battleFrom(start: State): PlayedMove[] {
    const steps: PlayedMove[] = [];
    for (let state = start, drift = 0; !isOver(state); moves++) {
      const mover = walk.moverAt(state);
      const open = walk.openAt(state);
      const shares = walk.sharesOf(mover, open);
      const wins = open.map((index) => walk.winAfter(state, index, winAt));
      const win = winBefore(mover, wins, shares);
      const made = shares ? placeDrawn(shares, draw()) : wins.indexOf(win);
      // The figure for the start is already that of one true move.
      if (state !== from) drift += win - winAt(state);
      steps.push({ state, open, wins, made, isChoice: !shares && open.length > 1, drift });
      state = play(state, open[made]!);
    }
    return steps;
  }

  const driftOf = (steps: readonly PlayedMove[]): number => steps.at(-1)?.drift ?? 0;

  /** What the mover seems to gain by one other move, at a choice that is picked at random. */
  function gainIn(steps: readonly PlayedMove[]): number {
    const choices = steps.filter(({ isChoice }) => isChoice);
    const choice = choices[Math.floor(draw() * choices.length)];
    if (!choice) return 0;
    const { state, open, wins, made, drift } = choice;
    const other = (made + 1 + Math.floor(draw() * (open.length - 1))) % open.length;
    const sign = walk.moverAt(state) === 0 ? 1 : -1;
    const trial = (at: number): number => wins[at]! + driftOf(battleFrom(play(state, open[at]!)));
    if (sign * (trial(other) - (wins[made]! + driftOf(steps) - drift)) <= 0) return 0;
    // One battle may drift ahead by luck, so the lead is measured afresh.
    return Math.max(0, sign * meanOf(Array.from({ length: RETRIALS }, () => trial(other) - trial(made))));
  }

  const drifts: number[] = [];
  const gains: number[] = [];
  while (drifts.length < LEAST_BATTLES || moves < mostMoves) {
    const steps = battleFrom(from);
    drifts.push(driftOf(steps));
    gains.push(gainIn(steps));
  }
  const shift = meanOf(drifts);
  const spread = Math.sqrt(meanOf(drifts.map((each) => (each - shift) ** 2)));
  const gain = Math.sqrt(meanOf(gains.map((each) => each ** 2)));
  const margin =
    MARGIN.least +
    (MARGIN.perError / Math.sqrt(drifts.length) + MARGIN.perSpread) * spread +
    MARGIN.perGain * gain;
  return { shift, margin };
}
