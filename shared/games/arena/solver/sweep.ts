/**
 * Fills the table, on as many threads as lend a hand. A task is one strip of one layer. Tasks are taken in order,
 * and each keeps some diagonals behind those that it reads from, so nobody waits for a thread that has not begun.
 */

import { CERTAIN, type SolveOptions } from '../../../odds/table';
import { memoryOf, type Memory } from '../../../odds/wasm';
import { painterFor } from './paint';
import { endOf, type Plan } from './plan';
import { roomFor } from './script';
import { Strip } from './strip';

/** Anything smaller is solved before another thread could start. */
const LEAST_SHARED = 6e6;
/** Strips any narrower than this would be slow to solve. */
const STRIP_ROWS = 100;
/** No thread is called that would take a solve past this much memory. */
const MOST_BYTES = 280e6;
/** About what listing takes for each mode; and what a further thread takes, by itself and for each mode. */
const LISTED_BYTES = 450;
const THREAD_BYTES = 18e6;
const COPIED_BYTES = 200;
const PAGE_CELLS = 1024;

export interface Sweep {
  readonly plan: Plan;
  /** It holds the table, and then a bench of `room` doubles for each of the threads. */
  readonly memory: Memory;
  readonly room: number;
  readonly threads: number;
  readonly strips: number;
  /** The threads that have joined, the next task to take, whether the sweep has been given up, the cells touched, and then how many diagonals each task has done. */
  readonly counters: Int32Array;
}

const JOINED = 0;
const NEXT = 1;
const GIVEN_UP = 2;
const TOUCHED = 3;
const DONE = 4;

const lengthOf = (plan: Plan): number => endOf(plan) + 2 * plan.rows;

function waitFor({ counters }: Sweep, task: number, diagonals: number): void {
  for (let done; (done = Atomics.load(counters, DONE + task)) < diagonals;) {
    if (Atomics.load(counters, GIVEN_UP)) throw new Error('The solve was given up.');
    Atomics.wait(counters, DONE + task, done, 20);
  }
}

/** The most that any outcome adds to the two healths, and so how many diagonals ahead it may read. */
const reachOf = ({ spreads }: Plan): number =>
  spreads
    .flatMap(({ runs }) => runs)
    .reduce(
      (most, { changes, count, stride }) =>
        Math.max(most, Math.max(0, ...changes.map(({ by }) => by)) + Math.max(0, stride) * count),
      0,
    );

/** A page of memory is slow to write for the first time, and the leading strip would be the first in all of them. */
function touchPages({ plan, counters }: Sweep, table: Int32Array): void {
  const batch = 512 * PAGE_CELLS;
  for (let from; (from = Atomics.add(counters, TOUCHED, batch)) < endOf(plan);)
    for (let at = from; at < Math.min(from + batch, endOf(plan)); at += PAGE_CELLS)
      Atomics.compareExchange(table, at, 0, 0);
}

/** Takes tasks until none is left. */
export function joinSweep(sweep: Sweep, onProgress?: (done: number) => void): void {
  const { plan, memory, room, threads, strips, counters } = sweep;
  const thread = Atomics.add(counters, JOINED, 1);
  if (thread >= threads) return;
  const bench = {
    table: new Int32Array(memory.buffer),
    lines: new Float64Array(memory.buffer),
    start: (Math.ceil(lengthOf(plan) / 2) + thread * room) | 0,
    paint: painterFor(memory),
  };
  const tasks = plan.layers.length * strips;
  const diagonals = plan.rows + plan.columns - 1;
  const reach = reachOf(plan);
  const edgeOf = (strip: number): number => Math.round((plan.rows * strip) / strips) | 0;
  let reported = 0;
  if (strips > 1) touchPages(sweep, bench.table);
  try {
    for (let task; (task = Atomics.add(counters, NEXT, 1)) < tasks;) {
      const layer = plan.layers[Math.floor(task / strips)]!;
      const part = task % strips;
      const strip = new Strip(plan, bench, layer, { from: edgeOf(part), to: edgeOf(part + 1) });
      for (let diagonal = 0; diagonal < diagonals; diagonal++) {
        if (Atomics.load(counters, GIVEN_UP)) throw new Error('The solve was given up.');
        // A layer's last strip is never ahead of its others.
        for (const need of layer.needs)
          waitFor(sweep, (need + 1) * strips - 1, Math.min(diagonals, diagonal + reach + 1));
        if (part > 0) waitFor(sweep, task - 1, diagonal + 1);
        strip.solve(diagonal);
        Atomics.store(counters, DONE + task, diagonal + 1);
        if (diagonal % 8 === 0 || diagonal === diagonals - 1) Atomics.notify(counters, DONE + task);
        const done = (task + diagonal / diagonals) / tasks;
        if (done > reported + 0.02) onProgress?.((reported = done));
      }
    }
  } catch (error) {
    Atomics.store(counters, GIVEN_UP, 1);
    throw error;
  }
}

export function sweep(plan: Plan, { onProgress, crew, spare }: SolveOptions = {}): Int32Array {
  const { rows, columns, layers, order } = plan;
  const length = lengthOf(plan);
  const room = layers.reduce((most, layer) => Math.max(most, roomFor(plan, layer)), 0);
  const isShared = crew !== undefined && length >= LEAST_SHARED;
  const spareBytes = MOST_BYTES - 4 * length - 8 * room - LISTED_BYTES * order.length;
  const helpers = Math.floor(spareBytes / (THREAD_BYTES + 8 * room + COPIED_BYTES * order.length));
  const threads = isShared ? Math.min(crew.size, 1 + Math.max(0, helpers)) : 1;
  const memory = memoryOf(4 * (length + 1) + 8 * room * threads, isShared, spare?.memory);
  if (spare) spare.memory = memory;
  const table = new Int32Array(memory.buffer, 0, length);
  table.fill(0, endOf(plan)).fill(CERTAIN, endOf(plan) + rows);

  const strips =
    layers.length >= threads ? 1 : Math.min(rows, Math.max(threads, Math.floor(rows / STRIP_ROWS)));
  const tasks = layers.length * strips;
  const counters = new Int32Array(new (isShared ? SharedArrayBuffer : ArrayBuffer)(4 * (DONE + tasks)));
  const work = { plan, memory, room, threads, strips, counters };
  if (threads > 1) crew?.call(work);
  joinSweep(work, onProgress);
  for (let task = 0; task < tasks; task++) waitFor(work, task, rows + columns - 1);
  onProgress?.(1);
  return table;
}
