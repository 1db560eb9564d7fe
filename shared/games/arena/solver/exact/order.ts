/**
 * Numbers the modes (positions without their healths) in an order in which they can be solved. Health rises only when
 * a use or some mana is spent, so the modes with the least left to spend come first.
 */

import type { ModeGraph, SortedGraph } from '../modes/graph';

/**
 * Tarjan's search along the branches that change no health. It gives the modes with each after those that it leads to,
 * and for a mode in a loop, a number that the loop's other modes share. It has its own stack, as a path may be very long.
 */
function findLoops({ firstMove, firstBranch, nextMode, rollSetOf, rollSets }: ModeGraph): {
  order: Int32Array;
  loopOf: Int32Array;
} {
  const { length } = firstMove.subarray(1);
  const order: number[] = [];
  const loopOf = new Int32Array(length).fill(-1);
  /** When each mode was first met, and the earliest that it leads back to. A placed mode is too late to matter. */
  const met = new Int32Array(length);
  const earliest = new Int32Array(length);
  const branchAt = firstMove.map((move) => firstBranch[move]!);
  const finished: number[] = [];
  let time = 0;

  for (let root = 0; root < length; root++)
    for (const path = met[root] ? [] : [root]; path.length > 0;) {
      const mode = path.at(-1)!;
      met[mode] ||= earliest[mode] = ++time;
      const branch = branchAt[mode]!;
      if (branch < firstBranch[firstMove[mode + 1]!]!) {
        const next = nextMode[branch]!;
        const { keepsHealth } = rollSets[rollSetOf[branch]!]!;
        if (keepsHealth && !met[next]) path.push(next);
        else branchAt[mode]!++;
        if (keepsHealth && met[next]) earliest[mode] = Math.min(earliest[mode]!, earliest[next]!);
        if (keepsHealth && next === mode) loopOf[mode] = mode;
        continue;
      }
      finished.push(path.pop()!);
      if (earliest[mode] !== met[mode]) continue;
      const members = finished.splice(finished.findLastIndex((each) => met[each]! < met[mode]!) + 1);
      for (const member of members) {
        order.push(member);
        earliest[member] = length + 1;
        if (members.length > 1) loopOf[member] = mode;
      }
    }
  return { order: Int32Array.from(order), loopOf };
}

function renumbered(graph: ModeGraph, order: Int32Array, numberOf: Int32Array): ModeGraph {
  const firstMove = new Int32Array(graph.firstMove.length);
  const indexes = new Int32Array(graph.indexes.length);
  const firstBranch = new Int32Array(graph.firstBranch.length);
  const nextMode = new Int32Array(graph.nextMode.length);
  const rollSetOf = new Int32Array(graph.rollSetOf.length);
  let moves = 0;
  let branches = 0;
  order.forEach((old, mode) => {
    for (let move = graph.firstMove[old]!; move < graph.firstMove[old + 1]!; move++) {
      for (let branch = graph.firstBranch[move]!; branch < graph.firstBranch[move + 1]!; branch++) {
        nextMode[branches] = numberOf[graph.nextMode[branch]!]!;
        rollSetOf[branches++] = graph.rollSetOf[branch]!;
      }
      indexes[moves++] = graph.indexes[move]!;
      firstBranch[moves] = branches;
    }
    firstMove[mode + 1] = moves;
  });
  const movers = order.map((old) => graph.movers[old]!);
  return { movers, firstMove, indexes, firstBranch, nextMode, rollSetOf, rollSets: graph.rollSets };
}

/** `numberOf` gives each mode's new number, by the one that it had. */
export function sortModes(
  graph: ModeGraph,
  layers: readonly number[],
): { graph: SortedGraph; numberOf: Int32Array } {
  const { order, loopOf } = findLoops(graph);
  // The sort keeps the order of equals.
  order.sort((a, b) => layers[a]! - layers[b]!);
  const numberOf = new Int32Array(order.length);
  const loopEnd = new Int32Array(order.length);
  const layerEnds: number[] = [];
  for (let mode = order.length - 1; mode >= 0; mode--) {
    const old = order[mode]!;
    const following = order[mode + 1] ?? -1;
    numberOf[old] = mode;
    if (loopOf[old]! >= 0) loopEnd[mode] = loopOf[following] === loopOf[old] ? loopEnd[mode + 1]! : mode + 1;
    if (layers[following] !== layers[old]) layerEnds.push(mode + 1);
  }
  return {
    graph: { ...renumbered(graph, order, numberOf), loopEnd, layerEnds: layerEnds.reverse() },
    numberOf,
  };
}
