import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { ROSTER, battleCase } from '../support/cases';
import { caseAt } from '../support/programs';
import { ROOT } from '../support/riposte';

// npm hands its settings down through the environment, and these installs must start as a user's would.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?:config_(?:local_)?prefix|package|lifecycle)/.test(name),
  ),
);
// Run by Node, since on Windows `npm` is a .cmd shim that only a shell can start.
const npm = (cwd: string, ...args: string[]) =>
  execFileSync(process.execPath, [process.env.npm_execpath!, '--loglevel=error', ...args], {
    cwd,
    env,
    input: '2\n',
    encoding: 'utf8',
  });

const packFolder = mkdtempSync(join(tmpdir(), 'riposte-pack-'));
test.afterAll(() => rmSync(packFolder, { recursive: true }));

function packed() {
  if (readdirSync(packFolder).length === 0) npm(ROOT, 'pack', '--pack-destination', packFolder);
  return join(packFolder, readdirSync(packFolder)[0]!);
}

const SOURCES = {
  'the packed package': packed,
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`npm install of ${name} gives a working riposte-cli`, () => {
    test.slow();
    const folder = mkdtempSync(join(tmpdir(), 'riposte-npm-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    writeFileSync(join(folder, 'monsters.txt'), ROSTER);
    npm(folder, 'install', '--no-audit', source());

    expect(npm(folder, 'exec', '--no', 'riposte-cli')).toBe(battleCase('four rounds').stdout);
    // With nothing on the PATH there is no compiler but its own.
    const command = join(folder, 'node_modules/riposte/out/cli/riposte-cli.js');
    const args = [command, 'test', '--game', 'duel', caseAt('duel/three-files')];
    expect(execFileSync(process.execPath, args, { env: { PATH: '' }, encoding: 'utf8' })).toContain(
      '15 of 15',
    );
    expect(readdirSync(join(folder, 'node_modules/riposte/out/toolchain'))).toContain('usual.pch');
    rmSync(folder, { recursive: true });
  });
}

// Gradescope's machines run Linux.
if (process.platform === 'linux')
  test('the manual’s set-up for Gradescope marks a submission from the packed package', () => {
    test.slow();
    const root = mkdtempSync(join(tmpdir(), 'riposte-autograder-'));
    for (const folder of ['source', 'results']) mkdirSync(join(root, folder));
    copyFileSync(packed(), join(root, 'source/riposte-1.0.0.tgz'));
    cpSync(caseAt('duel/three-files'), join(root, 'submission'), { recursive: true });
    for (const name of ['setup.sh', 'run_autograder']) {
      const script = readFileSync(join(ROOT, 'docs/gradescope', name), 'utf8');
      execFileSync('bash', ['-c', script.replaceAll('/autograder/', `${root}/`)], { cwd: root, env });
    }
    const { score, tests } = JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
    expect(score > 0).toBe(true);
    expect(score).toEqual(tests.length);
    rmSync(root, { recursive: true });
  });
