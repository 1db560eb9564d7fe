import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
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

const SOURCES = {
  'the packed package': (folder: string) => {
    npm(ROOT, 'pack', '--pack-destination', folder);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
    );
  },
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`npm install of ${name} gives a working riposte-cli`, () => {
    test.slow();
    const folder = mkdtempSync(join(tmpdir(), 'riposte-npm-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    writeFileSync(join(folder, 'monsters.txt'), ROSTER);
    npm(folder, 'install', '--no-audit', source(folder));

    expect(npm(folder, 'exec', '--no', 'riposte-cli')).toBe(battleCase('four rounds').stdout);
    // With nothing on the PATH there is no compiler but its own.
    const command = join(folder, 'node_modules/riposte/out/cli/riposte-cli.js');
    const args = [command, 'test', '--game', 'duel', caseAt('duel/three-files')];
    expect(execFileSync(process.execPath, args, { env: { PATH: '' }, encoding: 'utf8' })).toContain(
      '14 of 14',
    );
    expect(readdirSync(join(folder, 'node_modules/riposte/out/toolchain'))).toContain('usual.pch');
    rmSync(folder, { recursive: true });
  });
}
