import type { KernelGraph } from '../modes/graph';

/**
 * Finds the moves that the kernel need solve only once. Moves in different modes (positions without their healths)
 * often have the same outcomes, such as a blow made with full energy or with one less. The kernel solves the first into
 * a line, a scratch row of chances, which the others read. For each move this gives the line that it writes, counted
 * from 1 in its layer (the modes that are solved together); minus the line that it reads; or 0. Moves in a loop are
 * left alone.
 */
export function sharedLines({
  firstMove,
  firstBranch,
  nextMode,
  rollSetOf,
  bandOf,
  loopEnd,
  layerEnds,
}: KernelGraph): Int32Array {
  const lineOf = new Int32Array(firstBranch.length - 1);
  // For each mode, a chain of the distinct moves whose first branch leads there.
  const latestTo = new Int32Array(loopEnd.length).fill(-1);
  const earlier = new Int32Array(lineOf.length);

  function areAlike(one: number, other: number): boolean {
    const from = firstBranch[one]!;
    const offset = firstBranch[other]! - from;
    if (bandOf[one] !== bandOf[other] || firstBranch[other + 1] !== firstBranch[one + 1]! + offset)
      return false;
    for (let branch = from; branch < firstBranch[one + 1]!; branch++)
      if (nextMode[branch] !== nextMode[branch + offset] || rollSetOf[branch] !== rollSetOf[branch + offset])
        return false;
    return true;
  }

  let mode = 0;
  for (const end of layerEnds)
    for (let lines = 0, firstOfLayer = firstMove[mode]!; mode < end; mode++)
      for (let move = firstMove[mode]!; !loopEnd[mode] && move < firstMove[mode + 1]!; move++) {
        const next = nextMode[firstBranch[move]!]!;
        let original = latestTo[next]!;
        // A line lasts for its layer only, and a drain of mana can lead to one mode from several layers.
        while (original >= firstOfLayer && !areAlike(move, original)) original = earlier[original]!;
        if (original >= firstOfLayer) {
          lineOf[move] = -(lineOf[original] ||= ++lines);
        } else {
          earlier[move] = latestTo[next]!;
          latestTo[next] = move;
        }
      }
  return lineOf;
}
