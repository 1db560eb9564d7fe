/** The three reasons to run a program in the sandbox: for a check, to trace a failure, and for a person at the keyboard. */

import {
  endOf,
  type Answer,
  type Files,
  type Replay,
  type RunSetup,
  type Session,
  type SessionSoFar,
  type WatchedRun,
} from '#engine/grading';
import { Folder } from './folder';
import { Machine, type Observer } from './machine';

/** Thrown when the program starts a thread, which the sandbox cannot run. */
export class NeedsThreads extends Error {}

function ran(...parts: ConstructorParameters<typeof Machine>): Machine {
  const machine = new Machine(...parts);
  machine.start();
  if (machine.needsThreads) throw new NeedsThreads();
  return machine;
}

const folderFor = (files: Files, { input, inputAs }: RunSetup): Folder =>
  new Folder(input === null ? {} : { [inputAs ?? files.input]: input });

export function runInSandbox(
  module: WebAssembly.Module,
  files: Files,
  setup: RunSetup,
  answer: Answer,
  seed: number,
): WatchedRun {
  const folder = folderFor(files, setup);
  const machine = ran(module, folder, seed, answer);

  const isNamed = (name: string, wanted: string): boolean => name.toLowerCase() === wanted.toLowerCase();
  const results = folder.files.find(([name]) => isNamed(name, files.results));
  const own = [setup.inputAs ?? files.input, files.results];
  const output = Buffer.concat(machine.printed).toString();
  return {
    ...machine.ending,
    stdout:
      machine.stdout.length === machine.printed.length ? output : Buffer.concat(machine.stdout).toString(),
    output,
    results: results ? Buffer.from(results[1]).toString() : null,
    otherFiles: folder.files.map(([name]) => name).filter((name) => !own.some((each) => isNamed(name, each))),
    rest: machine.news(),
    opened: [...folder.opened],
    made: [...folder.made],
    seed,
    seedings: machine.seedings,
    beforeSwitch: machine.beforeSwitch,
  };
}

export function replay(module: WebAssembly.Module, files: Files, setup: Replay, observer: Observer): void {
  let typed = 0;
  ran(module, folderFor(files, setup), setup.seed, () => setup.lines[typed++], observer);
}

/** A run takes a millisecond and always goes the same way, so nothing is kept between a person's entries: it starts again. */
export function sessionSoFar(module: WebAssembly.Module, { files, seed, lines }: Session): SessionSoFar {
  const folder = new Folder(files);
  const printed: string[] = [];
  const machine = ran(module, folder, seed, (text) => lines[printed.push(text) - 1]);
  const isWaiting = machine.ending.end === 'waiting';
  const written = folder.files.filter(([name]) =>
    [...folder.made].some((each) => each.toLowerCase() === name.toLowerCase()),
  );
  return {
    printed: isWaiting ? printed : [...printed, machine.news()],
    wants: isWaiting ? machine.wants : null,
    trouble: isWaiting || machine.ending.end === 'exited' ? null : endOf(machine.ending),
    written: Object.fromEntries(written.map(([name, bytes]) => [name, Buffer.from(bytes).toString()])),
  };
}
