/** Hands a graph to the kernel, and has it fill the table. */

import type { Side } from '../../../../basics/sides';
import { TableMemory, type Memory } from '../../../../odds/memory';
import type { SolveOptions } from '../../../../odds/table';
import type { Grid, KernelGraph, RollSet } from '../modes/graph';
import { KERNEL } from './kernel.built';
import { sharedLines } from './duplicate-moves';

/** The functions that kernel.c exports. A pointer is a number of bytes. */
interface Kernel {
  readonly reset: () => void;
  readonly reserve: (bytes: number) => number;
  readonly begin: (graph: number) => number;
  readonly begin_layer: (from: number, to: number) => void;
  readonly solve_diagonals: (from: number, to: number) => void;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

const MOST_CHANGES = 4;
/** How many positions are solved between two reports of progress: a few milliseconds' worth. */
const BATCH = 500_000;

let compiled: object | undefined;

function kernelOn(memory: Memory): Kernel {
  const host = {
    out_of_memory() {
      throw new RangeError('The solver could not allocate its table.');
    },
  };
  const { exports } = new WebAssembly.Instance((compiled ??= new WebAssembly.Module(KERNEL)), {
    env: { memory },
    host,
  });
  exports.reset();
  return exports;
}

/** Each group of rolls as the fields of the kernel's RollGroup. */
function packGroups(rollSets: readonly RollSet[], { across }: Grid): Int32Array {
  const axisOf = (side: Side): number => Number(side !== across);
  return Int32Array.from(
    rollSets.flatMap(({ groups, nextMover, movesAgain, keepsHealth }) =>
      groups.flatMap(({ count, stride, changes }) => [
        ...[count, stride, axisOf(nextMover), Number(movesAgain), Number(keepsHealth), changes.length],
        ...changes.flatMap(({ side, by }) => [axisOf(side), by]),
        ...new Array<number>(2 * (MOST_CHANGES - changes.length)).fill(0),
      ]),
    ),
  );
}

export function sweep(
  graph: KernelGraph,
  grid: Grid,
  { onProgress, tables = new TableMemory() }: SolveOptions = {},
): Int32Array {
  const { memory } = tables;
  const kernel = kernelOn(memory);
  function copy(list: Int32Array | Float64Array): number {
    const pointer = kernel.reserve(list.byteLength);
    new Uint8Array(memory.buffer, pointer).set(new Uint8Array(list.buffer, list.byteOffset, list.byteLength));
    return pointer;
  }

  const { width, height, modes } = grid;
  const chances = Float64Array.from(
    graph.rollSets.flatMap(({ groups }) => groups.map(({ chance }) => chance)),
  );
  let groups = 0;
  const firstGroup = Int32Array.from([0, ...graph.rollSets.map((set) => (groups += set.groups.length))]);
  const { firstMove, firstBranch, nextMode, rollSetOf, bandOf, loopEnd } = graph;
  // The fields of the kernel's Graph, in its order.
  const lists = [
    firstMove,
    firstBranch,
    nextMode,
    rollSetOf,
    bandOf,
    loopEnd,
    sharedLines(graph),
    firstGroup,
    packGroups(graph.rollSets, grid),
    chances,
    Int32Array.from(
      graph.bands.flatMap(({ side, least, most }) => [Number(side !== grid.across), least, most]),
    ),
  ];
  const table = kernel.begin(copy(Int32Array.of(width, height, modes, groups, ...lists.map(copy))));

  const diagonals = width + height - 1;
  let from = 0;
  for (const to of graph.layerEnds) {
    kernel.begin_layer(from, to);
    const atOnce = Math.ceil(BATCH / ((to - from) * width));
    for (let diagonal = 0; diagonal < diagonals; diagonal += atOnce) {
      onProgress?.((from + ((to - from) * diagonal) / diagonals) / modes);
      kernel.solve_diagonals(diagonal, Math.min(diagonals, diagonal + atOnce));
    }
    from = to;
  }
  onProgress?.(1);
  return new Int32Array(memory.buffer, table, width * height * modes);
}
