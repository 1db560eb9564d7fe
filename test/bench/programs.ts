import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { success } from '#engine/basics';
import { exerciseFor, SOURCES, testProgram, watched } from '#engine/grading';
import { Compiler } from '../../electron/grading/sandbox/compiler';
import { runInSandbox } from '../../electron/grading/sandbox/run';
import {
  caseAt,
  checksOfCase,
  CORRECT,
  failures,
  FAULTY,
  misjudged,
  SANDBOX,
  signal,
  sourcesOfCase,
  tester,
  type Case,
} from '../support/programs';
import { valueOf } from '../support/results';
import { ROOT } from '../support/riposte';
import { compare, median, ms, note, timeTogether } from './measure';

const CLI = join(ROOT, 'out/cli/riposte-cli.js');
const DUELS = ['letter-menu', 'course-code', 'title-menu', 'exit-entry', 'health-bar'].map((name) =>
  caseAt(`duel/${name}.cpp`),
);
const TELL_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const compile = (source: string, folder: string) =>
  execFileSync('g++', ['-o', join(folder, 'program'), source]);

export async function programs() {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-bench-'));
  for (const program of CORRECT.filter(({ name }) => /letter-menu|asks-again/.test(name))) {
    const [cold, compiling] = timeTogether(5, [
      () => execFileSync(process.execPath, [CLI, 'test', '--game', program.game, program.path]),
      () => compile(program.path, folder),
    ]);
    compare(`a ${program.game}’s first test ÷ g++`, `${ms(cold)} ÷ ${ms(compiling)}`, cold / compiling, {
      atMost: 8,
    });
    const times = [];
    for (let round = 0; round < 6; round++) {
      const start = performance.now();
      await checksOfCase(program);
      times.push(performance.now() - start);
    }
    const warm = median(times.slice(1));
    compare('testing it again ÷ g++', ms(warm), warm / compiling, { atMost: 3 });
    await tester.close();
  }
  const faulty = success({ sources: await sourcesOfCase(FAULTY[0]!) });
  const [verdicts, lines]: number[][] = [[], []];
  for (let round = 0; round < 6; round++) {
    const start = performance.now();
    const tell = () => (verdicts![round] = performance.now() - start);
    await tester.test(faulty, { game: 'duel', keys: undefined, signal, tell });
    lines!.push(performance.now() - start);
  }
  await tester.close();
  note(
    'a faulty Duel: its verdicts; its lines',
    `${ms(median(verdicts!.slice(1)))}; ${ms(median(lines!.slice(1)))}`,
  );
  rmSync(folder, { recursive: true });
}

export function classes() {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-bench-'));
  const mark = (size: number) => {
    mkdirSync(join(folder, `${size}`));
    for (let at = 0; at < size; at++)
      writeFileSync(
        join(folder, `${size}/${at}.cpp`),
        `${readFileSync(DUELS[at % DUELS.length]!, 'utf8')}\nint student${at};\n`,
      );
    const start = performance.now();
    const { status, stderr } = spawnSync(
      process.execPath,
      ['--import', TELL_PEAK, CLI, 'test', '--game', 'duel', '--class', join(folder, `${size}`)],
      { encoding: 'utf8' },
    );
    if (status !== 0) throw new Error(`The class of ${size} did not all pass. ${stderr}`);
    return {
      time: performance.now() - start,
      megabytes: Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024),
    };
  };
  const [small, large] = [mark(30), mark(300)];
  const [compiling] = timeTogether(1, [
    () => Array.from({ length: 30 }, (_, at) => compile(join(folder, `30/${at}.cpp`), folder)),
  ]);
  compare('a class of 30 ÷ g++ on each', `${ms(small.time)} ÷ ${ms(compiling)}`, small.time / compiling, {
    atMost: 1.3,
  });
  compare('300 ÷ 30, time', ms(large.time), large.time / small.time, { atMost: 11 });
  compare(
    '300 ÷ 30, memory',
    `${large.megabytes} MB ÷ ${small.megabytes} MB`,
    large.megabytes / small.megabytes,
    { atMost: 1.2 },
  );
  rmSync(folder, { recursive: true });
}

/** Verdicts must hold whatever the dice do. Each program is built once. */
async function judge(subject: string, cases: Case[], runs: number) {
  const compiler = new Compiler(SANDBOX.toolchain);
  let wrong = 0;
  for (const program of cases) {
    const exercise = exerciseFor(program.game);
    const { files, programs, fileNames } = SOURCES.projectOf(
      await sourcesOfCase(program),
      exercise.files.input,
    );
    const built = await compiler.build(files, programs[0]!.builds[0]!);
    const source = SOURCES.partsOf(files, programs[0]!.builds[0]!);
    if (!('module' in built)) throw new Error(built.reason);
    let seed = 0;
    const converse = () =>
      watched(
        (setup, answer) => runInSandbox(built.module, exercise.files, setup, answer, seed++),
        fileNames,
      );
    for (let round = 0; round < runs; round++) {
      const faults = misjudged(
        program,
        valueOf(await testProgram(program.game, {}, { converse, keys: undefined, source, fileNames })),
      );
      if (faults.length > 0) console.log(++wrong, program.name, faults);
    }
  }
  note(`${cases.length} ${subject}`, `misjudged in ${wrong} tests of ${cases.length * runs}`);
}

export const accusations = () => judge('correct programs', CORRECT, 20);

export async function faults() {
  await judge('planted faults', FAULTY, 4);
  const accused = [];
  for (const program of CORRECT)
    accused.push(
      ...Object.entries(failures(await checksOfCase(program, { isNative: true }))).filter(
        ([id]) => id !== 'switch',
      ),
    );
  note(`${CORRECT.length} correct programs, natively`, `failed ${accused.length} checks ${accused.join()}`);
}
