import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { draftOf, writeDraft } from '#engine/files';
import { FIRST_SAMPLE } from '#engine/games';
import { makeInstallers } from './packaging/installers';
import { ensureSystemPackages, PACKAGES } from './setup/debian';
import { hasDisplay, onPrivateDisplay } from './setup/display';
import { ensureElectron } from './setup/electron';
import { isRoot, run, runTogether, TaskError, tool, type CommandLine } from './setup/shell';

const CLI = resolve('out/cli/riposte-cli.js');

/** npm runs scripts from the project's root; a relative path means the folder that the user was in. */
const userFolder = process.env.INIT_CWD ?? process.cwd();

function buildCli(): void {
  run(tool('vite', 'build', '--config', 'build/cli.config.ts'));
}

const TOOLCHAIN = tool('tsx', 'build/toolchain.ts');

/** The sandbox works without its precompiled header, only slower, so the app need not wait for that. */
function prepareToolchainMeanwhile(): void {
  run(TOOLCHAIN);
  const [program, ...args] = TOOLCHAIN;
  const child = spawn(program, [...args, '--whole'], { stdio: 'ignore' });
  child.unref();
  process.on('exit', () => child.kill());
}

function build(): void {
  buildApp();
  run([...TOOLCHAIN, '--whole']);
}

function buildApp(): void {
  console.log('Building…');
  run(tool('electron-vite', 'build', '--config', 'build/app.config.ts', '--logLevel', 'warn'));
  buildCli();
}

function playInTerminal(args: string[]): void {
  console.log('There is no display, so Riposte plays in the terminal instead.');
  buildCli();
  const folder = resolve('out/sample');
  const sample = join(folder, 'characterInfo.txt');
  mkdirSync(folder, { recursive: true });
  writeFileSync(sample, writeDraft(draftOf(FIRST_SAMPLE.scenario)));
  // With nobody at the keyboard, the computer takes both sides.
  const players = ['--p1', process.stdin.isTTY ? 'human' : 'perfect', '--p2', 'normal'];
  run([process.execPath, CLI, ...(args.length > 0 ? args : [sample, '--out', folder, ...players])], {
    cwd: userFolder,
  });
}

let electron: string | undefined;

function withElectron(command: CommandLine, ...beside: CommandLine[]): Promise<void> {
  const env = { ...process.env, RIPOSTE_ELECTRON: (electron ??= ensureElectron().executable) };
  return runTogether([onPrivateDisplay(process.platform, command), ...beside], env);
}

const playwright = (project: string, args: string[]): CommandLine =>
  tool(
    '@playwright/test',
    'test',
    '--config',
    'test/playwright.config.ts',
    `--project=${project}`,
    `--output=test-results/${project}`,
    ...args,
  );

/** The engine's tests need nothing built. */
const engineTests = (mode: 'run' | 'watch', args: string[]): CommandLine =>
  tool(
    'vitest',
    mode,
    '--config',
    'test/vitest.config.ts',
    ...(args.length > 0 ? args.map((name) => `test/engine/${name}`) : ['test/engine']),
  );

const TASKS: Record<string, (args: string[]) => void | Promise<void>> = {
  build,

  start(args) {
    if (!hasDisplay(process.platform, process.env)) {
      playInTerminal(args);
      return;
    }
    const { executable } = ensureElectron();
    buildApp();
    prepareToolchainMeanwhile();
    // Chromium refuses to run its sandbox as root.
    run([executable, ...(isRoot ? ['--no-sandbox'] : []), process.cwd(), ...args], { cwd: userFolder });
  },

  dev() {
    prepareToolchainMeanwhile();
    const env = { ...process.env, ELECTRON_EXEC_PATH: ensureElectron().executable };
    run(
      tool(
        'electron-vite',
        'dev',
        '--watch',
        '--config',
        'build/app.config.ts',
        ...(isRoot ? ['--noSandbox'] : []),
      ),
      { env },
    );
  },

  /** With arguments, runs only the end-to-end tests that they pick. */
  async test(args) {
    ensureSystemPackages(PACKAGES.compiler);
    build();
    const picked = args.length > 0 ? ['--pass-with-no-tests', ...args] : [];
    const unit = args.length > 0 ? [] : [tool('vitest', 'run', '--config', 'test/vitest.config.ts')];
    // The desktop tests mostly wait for dialogs, which leaves the processor to the unit tests.
    await withElectron(playwright('desktop', picked), ...unit);
    await withElectron(playwright('app', picked));
  },

  'test-engine'(args) {
    run(engineTests('run', args));
  },

  'test-watch'(args) {
    run(engineTests('watch', args));
  },

  'test-installed': (args) => withElectron(playwright('installed', args)),

  bench(args) {
    build();
    return withElectron(tool('tsx', 'test/bench/index.ts', ...args));
  },

  async dist() {
    const runtime = ensureElectron();
    build();
    await makeInstallers(runtime);
  },
};

const [name = '', ...args] = process.argv.slice(2);
try {
  const task = TASKS[name];
  if (!task)
    throw new TaskError(`There is no task called “${name}”. There are: ${Object.keys(TASKS).join(', ')}.`);
  await task(args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = error.status;
}
