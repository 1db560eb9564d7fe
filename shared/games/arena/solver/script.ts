/**
 * The steps that solve one diagonal of a layer. They are the same for every diagonal, so they are listed once.
 *
 * With W the chance of the fighter who is not to move, and W' the mover's own chance where an outcome leads:
 *
 *   W = min over moves of (1 − Σ over outcomes of chance × W')
 *
 * Each step takes one branch's share from that 1, and a move's last step settles it against the moves before it.
 */

import { forBoth } from '../../../battle/sides';
import { Pass, sumsOf } from './pass';
import { endOf, weightOf, type Layer, type Plan, type Run } from './plan';

/** A place in the memory. With a mask of −1 it is a grid, and the diagonal's own row is to be added. */
interface Place {
  readonly at: number;
  readonly mask: number;
}

interface Share {
  readonly passes: readonly Pass[];
  readonly grid: number;
  /** Where the running sums of its passes begin. */
  readonly sums: number;
}

/** What to paint, in the words of `Paint`. */
export interface Step extends Share {
  readonly left: number;
  readonly rival: number;
  readonly rivalMask: number;
  readonly out: number;
  readonly outMask: number;
}

/** A mode in a knot: the steps of its outcomes that stay there, and the members that those lead to. */
export interface Member {
  readonly steps: readonly Step[];
  readonly reads: readonly number[];
  changedAt: number;
  solvedAt: number;
}

/** Steps to take once, and then a knot to settle, which may be empty. */
interface Act {
  readonly steps: Step[];
  readonly knot: Member[];
}

/** A move's shares: those that are known by the time it is reached, and those that stay in its knot. */
interface Move {
  readonly known: Share[];
  readonly stays: (Share & { readonly mode: number })[];
}

/** For each side, a run that fells them, and so reads nothing but certainty. */
const FELLING = forBoth((side): Run => ({ changes: [{ side, by: -1e7 }], count: 1, stride: 0, ways: 1 }));
/** The number under which a pass that takes nothing is kept. */
const NOTHING = -1;
const NOWHERE: Place = { at: -1, mask: 0 };

/** How many doubles a layer's script needs: two lines, the running sums, and for a knot a line for each mode and move. */
export function roomFor(plan: Plan, { from, to }: Layer): number {
  const { rows, order, knotOf, firstMove, firstBranch, spreadOf, spreads } = plan;
  let room = 2 * rows;
  for (const mode of order.subarray(from, to)) {
    if (knotOf[mode]! >= 0) room += rows * (1 + firstMove[mode + 1]! - firstMove[mode]!);
    for (let branch = firstBranch[firstMove[mode]!]!; branch < firstBranch[firstMove[mode + 1]!]!; branch++)
      for (const run of spreads[spreadOf[branch]!]!.runs) room += sumsOf(plan, run);
  }
  return room;
}

export class Script {
  readonly acts: Act[] = [{ steps: [], knot: [] }];
  /** Those of each spread, by its number. */
  readonly passes = new Map<number, readonly Pass[]>();
  private readonly certainties: Place;
  private readonly inHand: number;
  private free: number;

  /** Its room begins at `whole`, with a line of certainty and then one for the move in hand. */
  constructor(
    private readonly plan: Plan,
    { from, to }: Layer,
    private readonly whole: number,
  ) {
    const { order, knotOf, rows } = plan;
    this.certainties = { at: endOf(plan) + rows, mask: 0 };
    this.inHand = whole + rows;
    this.free = this.inHand + rows;
    this.passes.set(NOTHING, [new Pass(plan, plan.spreads[0]!, FELLING[0], 0)]);
    for (let start = from, end = from + 1; start < to; start = end++) {
      const mode = order[start]!;
      const knot = knotOf[mode]!;
      while (knot >= 0 && end < to && knotOf[order[end]!] === knot) end++;
      if (knot < 0) this.settle(this.movesOf(mode), this.rowOf(mode));
      else this.addKnot([...order.subarray(start, end)]);
    }
  }

  private rowOf(mode: number): Place {
    return { at: (mode * this.plan.rows * this.plan.columns) | 0, mask: -1 };
  }

  private reserve(doubles: number): number {
    return (this.free += doubles) - doubles;
  }

  private passesOf(number: number): Pass[] {
    const spread = this.plan.spreads[number]!;
    const passes = spread.runs.map((run) => new Pass(this.plan, spread, run, weightOf(spread, run)));
    // Whoever moves again has certainty less the table's chance. The runs' negative weights see to the second part.
    const chance = spread.runs.reduce((sum, run) => sum - weightOf(spread, run) * run.count, 0);
    return spread.isAgain
      ? [new Pass(this.plan, spread, FELLING[spread.nextMover], chance), ...passes]
      : passes;
  }

  private movesOf(mode: number): Move[] {
    const { knotOf, firstMove, firstBranch, nextMode, spreadOf, spreads } = this.plan;
    const moves: Move[] = [];
    for (let move = firstMove[mode]!; move < firstMove[mode + 1]!; move++) {
      const { known, stays }: Move = { known: [], stays: [] };
      for (let branch = firstBranch[move]!; branch < firstBranch[move + 1]!; branch++) {
        const number = spreadOf[branch]!;
        const next = nextMode[branch]!;
        const passes = this.passes.get(number) ?? this.passesOf(number);
        this.passes.set(number, passes);
        const share = {
          passes,
          grid: this.rowOf(next).at,
          sums: this.reserve(passes.reduce((all, { sums }) => all + sums, 0)),
        };
        if (spreads[number]!.isStill && knotOf[mode]! >= 0 && knotOf[mode] === knotOf[next])
          stays.push({ ...share, mode: next });
        else known.push(share);
      }
      moves.push({ known, stays });
    }
    return moves;
  }

  /** Takes the shares from the line `left`, one after another. The last goes to `out`. */
  private chain(shares: readonly Share[], left: number, rival: Place, out: Place): Step[] {
    return shares.map(({ passes, grid, sums }, at) => {
      const isLast = at === shares.length - 1;
      const against = isLast ? rival : NOWHERE;
      return {
        passes,
        grid,
        sums,
        left: at === 0 ? left : this.inHand,
        rival: against.at,
        rivalMask: against.mask,
        out: isLast ? out.at : this.inHand,
        outMask: isLast ? out.mask : 0,
      };
    });
  }

  private add(steps: readonly Step[]): void {
    for (const step of steps) this.acts.at(-1)!.steps.push(step);
  }

  /** Gives where the least that any of the moves leaves will lie. */
  private settle(moves: readonly Move[], out: Place): Place {
    for (const [at, { known }] of moves.entries())
      this.add(this.chain(known, this.whole, at === 0 ? this.certainties : out, out));
    return moves.length > 0 ? out : this.certainties;
  }

  /** Each member has a line, as two rows: its floor, which is the least that its other moves leave, and one to work in. */
  private addKnot(modes: readonly number[]): void {
    const { rows } = this.plan;
    const places = new Map(modes.map((mode, place) => [mode, place]));
    for (const mode of modes) {
      const moves = this.movesOf(mode);
      const own = 2 * this.reserve(rows);
      const floor = this.settle(
        moves.filter(({ stays }) => stays.length === 0),
        { at: own, mask: 0 },
      );
      const looping = moves.filter(({ stays }) => stays.length > 0);
      // The floor is also the first guess.
      this.add(
        this.chain(
          [{ passes: this.passes.get(NOTHING)!, grid: 0, sums: 0 }],
          this.whole,
          floor,
          this.rowOf(mode),
        ),
      );

      const spare = { at: own + rows, mask: 0 };
      const steps = looping.flatMap(({ known, stays }, at) => {
        const line = known.length > 0 ? this.reserve(rows) : this.whole;
        this.add(this.chain(known, this.whole, NOWHERE, { at: line, mask: 0 }));
        return this.chain(
          stays,
          line,
          at === 0 ? floor : spare,
          at === looping.length - 1 ? this.rowOf(mode) : spare,
        );
      });
      const reads = looping.flatMap(({ stays }) => stays.map((stay) => places.get(stay.mode)!));
      this.acts.at(-1)!.knot.push({ steps, reads, changedAt: 0, solvedAt: 0 });
    }
    this.acts.push({ steps: [], knot: [] });
  }
}
