/** One run of a program as WebAssembly. It has a folder in memory, a terminal and a clock of its own, and nothing else. */

import { randomInt } from 'node:crypto';
import { createContext, Script } from 'node:vm';
import { ConsoleStdout, Fd, OpenFile, WASI, wasi as codes } from '@bjorn3/browser_wasi_shim';
import type { Answer, Files, ProgramRun, RunSetup, WatchedRun } from '#engine/grading';
import { codeOf } from '../../disk/errors';
import { Folder } from './folder';

const MOST_MS = 3000;
/** Between two waits. A bar with a coloured block for each point of health takes a tenth of this. */
const MOST_OUTPUT = 2 ** 20;
const MOST_STORED = 2 ** 22;

/** The program wants a thread. */
export class NeedsThreads extends Error {}

/** Only a script's time limit can stop a loop that calls nothing. */
const timed = { context: createContext(), script: new Script('start()') };

/** Time moves only when the program sleeps, waits or looks at it, and starts on some day of the last ten years. */
class Clock {
  private now = BigInt(Date.now() - randomInt(3e11)) * 1_000_000n;

  pass(nanoseconds: bigint): void {
    this.now += nanoseconds;
  }

  look(): bigint {
    return (this.now += BigInt(randomInt(200_000, 1_800_000)));
  }

  /** A person takes a second or more over an entry, and dice seeded by the second depend on it. */
  think(): void {
    this.pass(BigInt(randomInt(1000, 9000)) * 1_000_000n);
  }
}

class Keyboard extends Fd {
  constructor(private readonly read: (size: number) => Uint8Array) {
    super();
  }

  override fd_read(size: number): ReturnType<Fd['fd_read']> {
    return { ret: 0, data: this.read(size) };
  }
}

class Machine {
  readonly printed: Uint8Array[] = [];
  readonly stdout: Uint8Array[] = [];
  ending: Pick<ProgramRun, 'end' | 'how'> | undefined;
  needsThreads = false;
  private unread = Buffer.alloc(0);
  private heard = 0;
  private sinceWait = 0;
  private askedAt = performance.now();
  private readonly clock = new Clock();
  private readonly system: WASI;
  private readonly instance: WebAssembly.Instance;

  constructor(
    module: WebAssembly.Module,
    private readonly folder: Folder,
    private readonly answer: Answer,
  ) {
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
      riposte: {
        key: () => (this.ask() || '\r').charCodeAt(0),
        out_of_memory: () => this.stop('crashed', 'ran out of memory'),
        lacks_threads: () => ((this.needsThreads = true), this.stop('crashed')),
      },
    });
  }

  start(): void {
    const { memory } = this.instance.exports;
    if (memory instanceof WebAssembly.Memory) this.system.initialize({ exports: { memory } });
    try {
      timed.context.start = this.instance.exports._start;
      timed.script.runInContext(timed.context, { timeout: MOST_MS });
    } catch (error) {
      const how =
        error instanceof RangeError
          ? 'crashed: its calls went ever deeper'
          : error instanceof Error
            ? undefined
            : 'crashed on an exception that nothing caught';
      this.ending ??=
        codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
          ? { end: performance.now() - this.askedAt > MOST_MS * 0.8 ? 'timed-out' : 'too-slow' }
          : { end: 'crashed', how };
    }
    timed.context.start = undefined;
    // A crash may have broken the buffer too, and then what it held is lost, as it would be anywhere.
    try {
      if (this.ending?.end !== 'flooded') this.call('flush');
    } catch {
      this.ending ??= { end: 'crashed' };
    }
  }

  /** What has been printed since this was last asked. */
  news(): string {
    const text = Buffer.concat(this.printed.slice(this.heard)).toString();
    this.heard = this.printed.length;
    this.sinceWait = 0;
    return text;
  }

  private call(name: 'flush' | 'stop'): void {
    const exported = this.instance.exports[name];
    if (typeof exported === 'function') Reflect.apply(exported, undefined, []);
  }

  private stop(end: ProgramRun['end'], how?: string): never {
    this.ending ??= { end, how };
    this.call('stop');
    throw new Error('The program did not stop.');
  }

  private print(bytes: Uint8Array, isStdout: boolean): void {
    // Many short writes take longer than a few long ones, so each counts for more than its bytes.
    if ((this.sinceWait += bytes.length + 8) > MOST_OUTPUT) this.stop('flooded');
    this.printed.push(bytes);
    if (isStdout) this.stdout.push(bytes);
  }

  private ask(): string {
    this.call('flush');
    this.clock.think();
    this.askedAt = performance.now();
    return this.answer(this.news()) ?? this.stop('waiting');
  }

  private read(size: number): Uint8Array {
    if (size > 0 && this.unread.length === 0) this.unread = Buffer.from(`${this.ask()}\n`);
    const data = this.unread.subarray(0, size);
    this.unread = this.unread.subarray(size);
    return data;
  }

  /** The system calls that are not the library's own. */
  private calls(): Record<string, (...args: never[]) => number> {
    const memory = (): DataView => new DataView(this.system.inst.exports.memory.buffer);
    const refused = (): number => codes.ERRNO_NOSYS;
    const { fd_write: write } = this.system.wasiImport;
    return {
      proc_exit: () => this.stop('exited'),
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
          for (let part = 0; part < count; part++) size += memory().getUint32(parts + part * 8 + 4, true);
          if (size > MOST_STORED) this.stop('flooded', 'kept writing to a file, past 4 MiB');
        }
        return Number(write?.(fd, parts, count, written));
      },
      clock_time_get: (_clock: number, _precision: bigint, time: number) => (
        memory().setBigUint64(time, this.clock.look(), true),
        0
      ),
      // Only a sleep comes here. It is one subscription, with its time at byte 24, and gets one event.
      poll_oneoff: (subscription: number, event: number, _count: number, events: number) => {
        this.clock.pass(BigInt.asUintN(42, memory().getBigUint64(subscription + 24, true)));
        for (const offset of [0, 8]) memory().setBigUint64(event + offset, 0n);
        memory().setUint32(events, 1, true);
        return 0;
      },
    };
  }
}

export function runInSandbox(
  module: WebAssembly.Module,
  files: Files,
  { input, inputAs }: RunSetup,
  answer: Answer,
): WatchedRun {
  const folder = new Folder();
  if (input !== null) folder.put(inputAs ?? files.input, input);
  const machine = new Machine(module, folder, answer);
  machine.start();
  if (machine.needsThreads) throw new NeedsThreads();

  const isNamed = (name: string, wanted: string): boolean => name.toLowerCase() === wanted.toLowerCase();
  const results = folder.files.find(([name]) => isNamed(name, files.results));
  return {
    ...(machine.ending ?? { end: 'exited' }),
    stdout: Buffer.concat(machine.stdout).toString(),
    output: Buffer.concat(machine.printed).toString(),
    results: results ? Buffer.from(results[1]).toString() : null,
    otherFiles: folder.files
      .map(([name]) => name)
      .filter((name) => ![inputAs ?? files.input, files.results].some((own) => isNamed(name, own))),
    rest: machine.news(),
    opened: [...folder.opened],
  };
}
