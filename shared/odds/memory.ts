export interface Memory {
  readonly buffer: ArrayBuffer;
  readonly grow: (pages: number) => number;
}

declare const WebAssembly: { Memory: new (limits: { initial: number }) => Memory };

const PAGE_BYTES = 2 ** 16;
/** What the Arena's kernel needs for its own stack and data. */
const LEAST_PAGES = 2;

/**
 * The memory that a table is solved in. In a run of solves each takes over the last one's, which the collector would
 * free too late, so the last table must no longer be needed.
 */
export class TableMemory {
  readonly memory = new WebAssembly.Memory({ initial: LEAST_PAGES });

  zeros(length: number): Int32Array {
    const { memory } = this;
    const used = memory.buffer.byteLength;
    if (used < 4 * length) memory.grow(Math.ceil((4 * length - used) / PAGE_BYTES));
    return new Int32Array(memory.buffer, 0, length).fill(0, 0, used / 4);
  }
}
