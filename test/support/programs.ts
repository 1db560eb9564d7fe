import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { zipSync } from 'fflate';
import { success } from '#engine/basics';
import { nextStep, type CheckResult, type ExerciseName } from '#engine/grading';
import { Tester, programFilesAt } from '../../electron/grading';
import { compilersFor } from '../../electron/grading/native/compiler';
import type { CommandLine } from '../../electron/grading/native/process';
import { FIXTURES } from './cases';
import { valueOf } from './results';

const OUT = join(import.meta.dirname, '../../out');

export const SANDBOX = { script: join(OUT, 'cli/sandbox.js'), toolchain: join(OUT, 'toolchain') };
export const tester = new Tester(SANDBOX);
export const signal = new AbortController().signal;

export const sourceOf = (name: string) => join(FIXTURES, `programs/${name}.cpp`);
export const caseAt = (program: string) => join(FIXTURES, 'cases/programs', program);

/** One of the fixtures' programs, built once. */
export function built(name: string) {
  const program = join(OUT, `programs/${name}.exe`);
  if (!existsSync(program) || statSync(program).mtimeMs < statSync(sourceOf(name)).mtimeMs) {
    const [compiler, ...flags] = compilersFor(process.env)[0]!;
    const unfinished = join(OUT, `programs/${name}-${process.pid}.exe`);
    mkdirSync(join(OUT, 'programs'), { recursive: true });
    execFileSync(compiler, [...flags, '-std=c++17', '-o', unfinished, sourceOf(name)]);
    renameSync(unfinished, program);
  }
  return program;
}

export interface Case {
  name: string;
  game: ExerciseName;
  path: string;
  file?: string;
  edits?: [string, string][];
  fails?: string[];
  mayFail?: string[];
  builds?: boolean;
  passes?: string[];
  next?: string;
}

const SETS = ['cases/programs', 'styles', 'slips'].map((set) => join(FIXTURES, set));

/** These keep every rule of the game, but choose their action with `if`. */
const lacksSwitch = (path: string) =>
  /boxed|confirms|saves-at|two-pauses|typed-words|potion-words|press-to|scoreboard|second-person|spanish|state-machine|type-start|wins-each/.test(
    basename(path),
  );

/** These say who won in words that only a person can judge. */
const hasOwnEnding = (path: string) =>
  path.startsWith(SETS[1]!) && /asks-name|typed-words|press-to-roll/.test(basename(path));

export const CORRECT: Case[] = SETS.flatMap((set) =>
  (['duel', 'skirmish', 'final-fight'] as const)
    .filter((game) => existsSync(join(set, game)))
    .flatMap((game) =>
      readdirSync(join(set, game)).map((name) => ({ name, game, path: join(set, game, name) })),
    ),
);

const casesIn = (list: string): Case[] =>
  SETS.filter((set) => existsSync(join(set, list))).flatMap((set) =>
    JSON.parse(readFileSync(join(set, list), 'utf8')).map((each: Case & { program: string }) => ({
      ...each,
      game: each.program.split('/')[0],
      path: join(set, each.program),
    })),
  );

export const FAULTY = casesIn('faults.json').filter(({ builds }) => builds !== false);
export const UNBUILDABLE = casesIn('faults.json').filter(({ builds }) => builds === false);
export const HABITS = casesIn('habits.json');
export const STAGES = casesIn('stages.json');

export function edited(text: string, edits: Case['edits'] = []) {
  return edits.reduce(
    (before, [old, replacement]) => {
      if (!before.includes(old)) throw new Error(`The program lacks ${old}`);
      return before.replace(old, () => replacement);
    },
    text.replaceAll('\r\n', '\n'),
  );
}

export const sourcesAt = async (path: string) =>
  (valueOf(await programFilesAt(path)) as { sources: Map<string, string> }).sources;

export async function sourcesOfCase({ path, file, edits }: Case) {
  const sources = new Map(await sourcesAt(path));
  const name = file ?? [...sources.keys()][0]!;
  sources.set(name, edited(sources.get(name)!, edits));
  return sources;
}

type How = { isNative?: boolean; skipsLines?: boolean };

export async function testCase(program: Case, how: How = {}) {
  const work = success({ sources: await sourcesOfCase(program) });
  return tester.test(work, { game: program.game, keys: undefined, signal, ...how });
}

export const checksOfCase = async (program: Case, how?: How) => valueOf(await testCase(program, how));

/** What is wrong with a case's verdicts. The lines behind them have tests of their own. */
export const misjudgementsOf = async (program: Case) =>
  misjudged(program, await checksOfCase(program, { skipsLines: true }));

export const checksOf = async (game: ExerciseName, command: CommandLine, keys?: string[]) =>
  valueOf(await tester.test(success({ command }), { game, keys, signal }));

type Verdicts = readonly Pick<CheckResult, 'id' | 'status' | 'message'>[];

const withStatus = (checks: Verdicts, wanted: (status: string) => boolean) =>
  Object.fromEntries(checks.filter(({ status }) => wanted(status)).map(({ id, message }) => [id, message]));
export const failures = (checks: Verdicts) => withStatus(checks, (status) => status === 'fail');
export const notPassed = (checks: Verdicts) => withStatus(checks, (status) => status !== 'pass');

/** What is wrong with the verdict on a case, if anything. */
export function misjudged(
  { name, path, fails = [], mayFail = [], passes, next }: Case,
  checks: readonly CheckResult[],
) {
  const statusOf = (id: string) => checks.find((each) => each.id === id)?.status;
  const unchecked = checks.filter(({ status }) => status === 'not-checked');
  if (passes)
    return [
      ...passes.filter((id) => statusOf(id) !== 'pass').map((id) => `${id} did not pass`),
      ...(nextStep(checks)?.id === next ? [] : [`the next step is ${nextStep(checks)?.id}`]),
      ...unchecked,
    ];
  const wanted = lacksSwitch(path) ? [...fails, 'switch'] : fails;
  // Only an ending in words of the program's own may be left for a person to read.
  const isCaught = (id: string) =>
    statusOf(id) === 'fail' ||
    (name.includes('words of its own') && checks.some((each) => each.id === id && each.isToBeRead));
  return [
    ...wanted.filter((id) => !isCaught(id)).map((id) => `${id} did not fail`),
    ...Object.entries(notPassed(checks)).filter(
      ([id]) =>
        ![...wanted, ...mayFail].includes(id) &&
        !(hasOwnEnding(path) && checks.some((each) => each.id === id && each.isToBeRead)),
    ),
  ];
}

/** The files of a program, whether it is one or a folder of them. */
export function filesOf(path: string): Record<string, Buffer> {
  if (!statSync(path).isDirectory()) return { [basename(path)]: readFileSync(path) };
  const files = readdirSync(path, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  return Object.fromEntries(
    files.map(({ parentPath, name }) => [
      relative(path, join(parentPath, name)).replaceAll('\\', '/'),
      readFileSync(join(parentPath, name)),
    ]),
  );
}

export const zipOf = (files: Record<string, string | Uint8Array>) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, content]) => [
          name,
          typeof content === 'string' ? Buffer.from(content) : content,
        ]),
      ),
      { level: 1 },
    ),
  );

function bytesOf({
  file = '',
  edits,
  text,
  zip,
}: Pick<Case, 'file' | 'edits'> & { text?: string; zip?: object }): Buffer {
  return zip ? zipOf(entriesOf(zip)) : Buffer.from(text ?? edited(readFileSync(caseAt(file), 'utf8'), edits));
}

const entriesOf = (entries: object) =>
  Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, bytesOf(entry)]));

export const CLASSES: {
  from: string;
  entries: Record<string, Buffer>;
  submissions: Record<string, unknown>[];
}[] = JSON.parse(readFileSync(join(FIXTURES, 'cases/classes.json'), 'utf8')).classes.map(
  (each: { entries: object }) => ({ ...each, entries: entriesOf(each.entries) }),
);
