/** Puts the modes in an order in which they can be solved. Health rises only when a use is spent, so uses come first. */

import type { Modes } from './modes';
import type { Graph, Layer, Order } from './plan';

/** Tarjan's search along the branches that change no health. It has its own stack, since a path may be very long. */
function untangle({ firstMove, firstBranch, nextMode, spreadOf, spreads }: Graph): Omit<Order, 'layers'> {
  const { length } = firstMove.subarray(1);
  const order: number[] = [];
  const knotOf = new Int32Array(length).fill(-1);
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
        const { isStill } = spreads[spreadOf[branch]!]!;
        if (isStill && !met[next]) path.push(next);
        else branchAt[mode]!++;
        if (isStill && met[next]) earliest[mode] = Math.min(earliest[mode]!, earliest[next]!);
        if (isStill && next === mode) knotOf[mode] = mode;
        continue;
      }
      finished.push(path.pop()!);
      if (earliest[mode] !== met[mode]) continue;
      const members = finished.splice(finished.findLastIndex((each) => met[each]! < met[mode]!) + 1);
      for (const member of members) {
        order.push(member);
        earliest[member] = length + 1;
        if (members.length > 1) knotOf[member] = mode;
      }
    }
  return { order: Int32Array.from(order), knotOf };
}

export function orderOf({ graph, usesLeft }: Modes): Order {
  const { firstMove, firstBranch, nextMode } = graph;
  const { order, knotOf } = untangle(graph);
  // The sort keeps the order of equals.
  order.sort((a, b) => usesLeft[a]! - usesLeft[b]!);

  const layers: Layer[] = [];
  const layerOf = new Map<number, number>();
  for (let from = 0, to = 0; from < order.length; from = to) {
    const uses = usesLeft[order[from]!]!;
    const needs = new Set<number>();
    for (; to < order.length && usesLeft[order[to]!] === uses; to++) {
      const mode = order[to]!;
      for (
        let branch = firstBranch[firstMove[mode]!]!;
        branch < firstBranch[firstMove[mode + 1]!]!;
        branch++
      ) {
        const layer = layerOf.get(usesLeft[nextMode[branch]!]!);
        if (layer !== undefined) needs.add(layer);
      }
    }
    layerOf.set(uses, layers.push({ from, to, needs: [...needs] }) - 1);
  }
  return { order, knotOf, layers };
}
