/** One run of a program as WebAssembly. It has a folder in memory, a terminal and a clock of its own, and nothing else. */

import { createContext, Script } from 'node:vm';
import { ConsoleStdout, Fd, OpenFile, WASI, wasi as codes } from '@bjorn3/browser_wasi_shim';
import type { Answer, Operation, ProgramRun, TracedOperation } from '#engine/grading';
import { codeOf } from '../../disk/errors';
import { Clock } from './clock';
import type { Folder } from './folder';

const MOST_MS = 3000;
/** The most bytes that may be printed between two waits for input. A bar with a coloured block for each point of health takes a tenth of this. */
const MOST_OUTPUT = 2 ** 20;
const MOST_STORED = 2 ** 22;

/** A function that is told all that the program does, from within the call that does it, or with the error that ended it. */
export type Observer = (operation: TracedOperation, crash?: Error) => void;

/** Only a script's time limit can stop a loop that calls nothing. */
const timed = { context: createContext(), script: new Script('start()') };

/** The WebAssembly engine's message for each trap, and what that trap means in C++. */
const TRAPS: readonly [RegExp, string][] = [
  [/by zero/, 'crashed: it divided by zero'],
  [/call stack/, 'crashed: its calls went ever deeper'],
  [/memory access/, 'crashed: it reached for memory that is not its own'],
];

class Keyboard extends Fd {
  constructor(private readonly read: (size: number) => Uint8Array) {
    super();
  }

  override fd_read(size: number): ReturnType<Fd['fd_read']> {
    return { ret: 0, data: this.read(size) };
  }
}

export class Machine {
  readonly printed: Uint8Array[] = [];
  readonly stdout: Uint8Array[] = [];
  /** By the number of entries so far: what had been printed since the last, when a switch first ran. */
  readonly beforeSwitch: (string | undefined)[] = [];
  needsThreads = false;
  seedings = 0;
  wants: 'line' | 'key' = 'line';
  private stopped: Pick<ProgramRun, 'end' | 'how'> | undefined;
  private thrown = '';
  private unread = Buffer.alloc(0);
  private heard = 0;
  private entries = 0;
  private operations = 0;
  /** For each `switch` that is running, how many entries had been typed when it began. */
  private readonly switches: number[] = [];
  private sinceWait = 0;
  private askedAt = performance.now();
  /** The program reports a store before making it, so the stored value is read at the next operation. */
  private storing: { at: number; size: number; store: { to: number } } | undefined;
  private readonly clock: Clock;
  private readonly system: WASI;
  private readonly instance: WebAssembly.Instance;

  constructor(
    module: WebAssembly.Module,
    private readonly folder: Folder,
    seed: number,
    private readonly answer: Answer,
    private readonly observer?: Observer,
  ) {
    this.clock = new Clock(seed);
    folder.onOpen = (name, how) => {
      this.tell({ kind: 'open', name, how });
    };
    const keyboard = new Keyboard((size) => this.read(size));
    const screens = [true, false].map(
      (isStdout) =>
        new ConsoleStdout((bytes) => {
          this.print(bytes, isStdout);
        }),
    );
    this.system = new WASI(['program'], [], [keyboard, ...screens, folder], { debug: false });
    this.instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: { ...this.system.wasiImport, ...this.calls() },
      riposte: this.reports(),
    });
  }

  get ending(): Pick<ProgramRun, 'end' | 'how'> {
    return this.stopped ?? { end: 'exited' };
  }

  start(): void {
    const { memory } = this.instance.exports;
    if (memory instanceof WebAssembly.Memory) this.system.initialize({ exports: { memory } });
    try {
      timed.context.start = this.instance.exports._start;
      timed.script.runInContext(timed.context, { timeout: MOST_MS });
    } catch (error) {
      this.stopped ??= this.endedBy(error);
    }
    timed.context.start = undefined;
    // A crash may have broken the buffer too, and then what it held is lost, as it would be anywhere.
    try {
      if (this.ending.end !== 'flooded') this.call('flush');
      this.tell({ kind: 'end', hasReadFailed: Boolean(this.call('has_read_failed')) });
    } catch {
      this.stopped ??= { end: 'crashed' };
    }
  }

  /** What has been printed since this was last asked. */
  news(): string {
    const text = Buffer.concat(this.printed.slice(this.heard)).toString();
    this.heard = this.printed.length;
    this.sinceWait = 0;
    return text;
  }

  private endedBy(error: unknown): Pick<ProgramRun, 'end' | 'how'> {
    if (codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      return { end: performance.now() - this.askedAt > MOST_MS * 0.8 ? 'timed-out' : 'too-slow' };
    if (!(error instanceof Error))
      return {
        end: 'crashed',
        how: `crashed on an exception that nothing caught${this.thrown && ` (${this.thrown})`}`,
      };
    this.tell({ kind: 'crash' }, error);
    return { end: 'crashed', how: TRAPS.find(([words]) => words.test(error.message))?.[1] };
  }

  private get memory(): DataView {
    return new DataView(this.system.inst.exports.memory.buffer);
  }

  /** Reads a number from the program's memory, which has no types. Bytes that make no modest whole number are read as a float. */
  private numberAt(at: number, size: number): number {
    const { memory } = this;
    if (size > 8 || at < 0 || at + size > memory.byteLength) return NaN;
    if (size === 1) return memory.getInt8(at);
    if (size === 2) return memory.getInt16(at, true);
    const whole = size === 4 ? memory.getInt32(at, true) : Number(memory.getBigInt64(at, true));
    return Math.abs(whole) < 2e8
      ? whole
      : size === 4
        ? memory.getFloat32(at, true)
        : memory.getFloat64(at, true);
  }

  private tell(operation: Operation, crash?: Error): void {
    if (!this.observer) return;
    if (this.storing) this.storing.store.to = this.numberAt(this.storing.at, this.storing.size);
    this.storing = undefined;
    this.observer(Object.assign(operation, { number: this.operations++, entries: this.entries }), crash);
  }

  /** What the runtime tells the host, and asks of it. */
  private reports(): WebAssembly.ModuleImports {
    return {
      key: () => (this.ask('key') || '\r').charCodeAt(0),
      out_of_memory: () => this.stop('crashed', 'ran out of memory'),
      lacks_threads: () => ((this.needsThreads = true), this.stop('crashed')),
      is_observed: () => Number(this.observer !== undefined),
      rolled: () => {
        this.tell({ kind: 'roll' });
      },
      seeded: (seed: number) => {
        this.seedings++;
        this.tell({ kind: 'seed', seed: seed >>> 0 });
      },
      threw: (words: number, length: number) => {
        this.thrown = Buffer.from(this.memory.buffer, words, length).toString();
        this.tell({ kind: 'throw' });
      },
      switched: (hasBegun: number) => {
        if (hasBegun) this.switches.push(this.entries);
        else this.switches.pop();
        if (!hasBegun || this.beforeSwitch[this.entries] !== undefined) return;
        this.call('flush');
        this.beforeSwitch[this.entries] = Buffer.concat(this.printed.slice(this.heard)).toString();
      },
      stores: (at: number, size: number) => {
        const store = { kind: 'store' as const, at, from: this.numberAt(at, size), to: NaN };
        this.tell(store);
        this.storing = { at, size, store };
      },
      loads: (at: number, size: number) => {
        this.tell({ kind: 'load', at, value: this.numberAt(at, size) });
      },
      compares: (value: number, other: number) => {
        this.tell({ kind: 'compare', value, other });
      },
    };
  }

  private call(name: 'flush' | 'stop' | 'has_read_failed'): unknown {
    const exported = this.instance.exports[name];
    return typeof exported === 'function' ? Reflect.apply(exported, undefined, []) : undefined;
  }

  private stop(end: ProgramRun['end'], how?: string): never {
    this.stopped ??= { end, how };
    this.call('stop');
    throw new Error('The program did not stop.');
  }

  private print(bytes: Uint8Array, isStdout: boolean): void {
    // Many short writes take longer than a few long ones, so each counts for more than its bytes.
    if ((this.sinceWait += bytes.length + 8) > MOST_OUTPUT) this.stop('flooded');
    this.printed.push(bytes);
    if (isStdout) this.stdout.push(bytes);
    if (this.observer && bytes.length > 0)
      this.tell({ kind: 'print', text: Buffer.from(bytes).toString(), isToFile: false });
  }

  private ask(wants: Machine['wants']): string {
    this.call('flush');
    this.clock.think();
    this.wants = wants;
    this.askedAt = performance.now();
    const typed = this.answer(this.news()) ?? this.stop('waiting');
    // In `switch (askForMove())`, the entry is typed after the statement has begun.
    if (this.switches.at(-1) === this.entries++) this.beforeSwitch[this.entries] = '';
    this.tell({ kind: 'read' });
    return typed;
  }

  private read(size: number): Uint8Array {
    if (size > 0 && this.unread.length === 0) this.unread = Buffer.from(`${this.ask('line')}\n`);
    const data = this.unread.subarray(0, size);
    this.unread = this.unread.subarray(size);
    return data;
  }

  /** The system calls that are not the library's own. */
  private calls(): Record<string, (...args: never[]) => number> {
    const refused = (): number => codes.ERRNO_NOSYS;
    const { fd_write: write } = this.system.wasiImport;
    return {
      proc_exit: () => this.stop('exited'),
      random_get: (at: number, length: number) => {
        for (let byte = 0; byte < length; byte++) this.memory.setUint8(at + byte, this.clock.between(0, 255));
        return 0;
      },
      ...{
        fd_allocate: refused,
        fd_pwrite: refused,
        fd_filestat_set_size: refused,
        path_link: refused,
        path_rename: refused,
      },
      fd_write: (fd: number, parts: number, count: number, written: number) => {
        const file = this.system.fds[fd];
        if (file instanceof OpenFile) {
          // A write after a seek fills the gap, so its place counts as well as its length.
          let size = this.folder.files.reduce(
            (sum, [, { length }]) => sum + length,
            Math.max(0, Number(file.file_pos - file.file.size)),
          );
          const pieces = codes.Ciovec.read_bytes_array(this.memory, parts, count);
          for (const { buf_len: length } of pieces) size += length;
          if (size > MOST_STORED) this.stop('flooded', 'kept writing to a file, past 4 MiB');
          for (const { buf, buf_len: length } of this.observer ? pieces : [])
            this.tell({
              kind: 'print',
              text: Buffer.from(this.memory.buffer, buf, length).toString(),
              isToFile: true,
            });
        }
        return Number(write?.(fd, parts, count, written));
      },
      clock_time_get: (_clock: number, _precision: bigint, time: number) => (
        this.memory.setBigUint64(time, this.clock.look(), true),
        0
      ),
      // Only a sleep calls poll_oneoff. A sleep is one subscription, with its time at byte 24, and gets one event.
      poll_oneoff: (subscription: number, event: number, _count: number, events: number) => {
        this.clock.pass(BigInt.asUintN(42, this.memory.getBigUint64(subscription + 24, true)));
        for (const offset of [0, 8]) this.memory.setBigUint64(event + offset, 0n);
        this.memory.setUint32(events, 1, true);
        return 0;
      },
    };
  }
}
