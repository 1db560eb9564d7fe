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
  readonly spread: number;
  readonly grid: number;
  /** Where the running sums of its spread's passes begin. */
  readonly sums: number;
}

/** What to paint, in the words of `Paint`. */
type Step = readonly [
  spread: number,
  grid: number,
  sums: number,
  left: number,
  rival: number,
  rivalMask: number,
  out: number,
  outMask: number,
];

export const STEP_LENGTH: Step['length'] = 8;

/** Where some steps lie among the memory's whole numbers. There may be millions, which would be large as objects. */
export interface Steps {
  readonly from: number;
  to: number;
}

/** A mode in a knot: the steps of its outcomes that stay there, and the members that those lead to. */
export interface Member extends Steps {
  readonly reads: readonly number[];
  changedAt: number;
  solvedAt: number;
}

/** Steps to take once, and then a knot to settle, which may be empty. */
interface Act extends Steps {
  readonly knot: Member[];
}

/** A move's shares: those that are known by the time it is reached, and those that stay in its knot. */
interface Move {
  readonly known: Share[];
  readonly stays: (Share & { readonly mode: number })[];
}

/** For each side, a run that fells them, and so reads nothing but certainty. */
const FELLING = forBoth((side): Run => ({ changes: [{ side, by: -1e7 }], count: 1, stride: 0, ways: 1 }));
const NOWHERE: Place = { at: -1, mask: 0 };

/** The doubles that a mode's steps fill at most: one step for each branch, and one for a knot's first guess. */
const roomForSteps = ({ firstMove, firstBranch }: Plan, mode: number): number =>
  ((firstBranch[firstMove[mode + 1]!]! - firstBranch[firstMove[mode]!]! + 1) * STEP_LENGTH) / 2;

/** How many doubles a layer's script needs: two lines, its steps, the running sums, and a knot's own lines and steps. */
export function roomFor(plan: Plan, { from, to }: Layer): number {
  const { rows, order, knotOf, firstMove, firstBranch, spreadOf, spreads } = plan;
  let room = 2 * rows;
  for (const mode of order.subarray(from, to)) {
    room += roomForSteps(plan, mode);
    if (knotOf[mode]! >= 0)
      room += roomForSteps(plan, mode) + rows * (1 + firstMove[mode + 1]! - firstMove[mode]!);
    for (let branch = firstBranch[firstMove[mode]!]!; branch < firstBranch[firstMove[mode + 1]!]!; branch++)
      for (const run of spreads[spreadOf[branch]!]!.runs) room += sumsOf(plan, run);
  }
  return room;
}

export class Script {
  readonly acts: Act[] = [];
  /** Those of each spread that the layer has, by its number. After the last comes one that takes nothing. */
  readonly passes: (readonly Pass[] | undefined)[];
  private readonly certainties: Place;
  private readonly inHand: number;
  private free: number;

  /** Its room begins at `whole`, with a line of certainty and then one for the move in hand. */
  constructor(
    private readonly plan: Plan,
    { from, to }: Layer,
    private readonly table: Int32Array,
    private readonly whole: number,
  ) {
    const { order, knotOf, rows, spreads } = plan;
    this.certainties = { at: endOf(plan) + rows, mask: 0 };
    this.inHand = whole + rows;
    this.free = this.inHand + rows;
    this.passes = [...spreads.map(() => undefined), [new Pass(plan, spreads[0]!, FELLING[0], 0)]];
    this.beginAct(
      2 * this.reserve(order.subarray(from, to).reduce((room, mode) => room + roomForSteps(plan, mode), 0)),
    );
    for (let start = from, end = from + 1; start < to; start = end++) {
      const mode = order[start]!;
      const knot = knotOf[mode]!;
      while (knot >= 0 && end < to && knotOf[order[end]!] === knot) end++;
      if (knot < 0) this.settle(this.movesOf(mode), this.rowOf(mode));
      else this.addKnot([...order.subarray(start, end)]);
    }
  }

  private beginAct(at: number): void {
    this.acts.push({ from: at, to: at, knot: [] });
  }

  private rowOf(mode: number): Place {
    return { at: (mode * this.plan.rows * this.plan.columns) | 0, mask: -1 };
  }

  private reserve(doubles: number): number {
    return (this.free = (this.free + doubles) | 0) - doubles;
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
        const passes = (this.passes[number] ??= this.passesOf(number));
        const share = {
          spread: number,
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
    return shares.map(({ spread, grid, sums }, at) => {
      const [against, to] = at === shares.length - 1 ? [rival, out] : [NOWHERE, { at: this.inHand, mask: 0 }];
      return [spread, grid, sums, at === 0 ? left : this.inHand, against.at, against.mask, to.at, to.mask];
    });
  }

  private add(steps: readonly Step[], list: Steps = this.acts.at(-1)!): void {
    for (const step of steps) {
      this.table.set(step, list.to);
      list.to += STEP_LENGTH;
    }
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
          [{ spread: this.passes.length - 1, grid: 0, sums: 0 }],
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
      const from = 2 * this.reserve(roomForSteps(this.plan, mode));
      const member = { from, to: from, reads, changedAt: 0, solvedAt: 0 };
      this.add(steps, member);
      this.acts.at(-1)!.knot.push(member);
    }
    this.beginAct(this.acts.at(-1)!.to);
  }
}
