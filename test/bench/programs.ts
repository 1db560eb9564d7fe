import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { FAULTS } from '../support/faults';
import { built, checksOf, failures, SOLUTIONS, sourceOf } from '../support/programs';
import { ROOT } from '../support/riposte';
import { checksOfStudent } from '../support/student';
import { compare, ms, note, timeTogether } from './measure';

const CLI = join(ROOT, 'out/cli/riposte-cli.js');

const busyTime = () => cpus().reduce((sum, { times }) => sum + times.user + times.sys + times.nice, 0);

export function programs() {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-bench-'));
  for (const game of ['duel', 'skirmish']) {
    const [testing, compiling] = timeTogether(5, [
      () => execFileSync(process.execPath, [CLI, 'test', '--game', game, '--', built('plain'), game]),
      () => execFileSync('c++', ['-o', join(folder, 'program'), sourceOf('plain')]),
    ]);
    compare(`testing a ${game} ÷ compiling it`, `${ms(testing)} ÷ ${ms(compiling)}`, testing / compiling, {
      atMost: 2,
    });
  }
  rmSync(join(folder, 'program'));

  for (let student = 0; student < 30; student++)
    copyFileSync(sourceOf('plain'), join(folder, `${student}.cpp`));
  const [start, busy] = [performance.now(), busyTime()];
  const { status } = spawnSync(process.execPath, [CLI, 'test', '--game', 'duel', '--class', folder]);
  const time = performance.now() - start;
  compare(
    `cores busy for a class of 30, status ${status}`,
    ms(time),
    (busyTime() - busy) / time,
    { atLeast: 0.9 * availableParallelism() },
    '',
  );
  rmSync(folder, { recursive: true });
}

/** A planted fault must fail its own check and no other, whatever the dice do. */
export async function faults() {
  for (const game of ['duel', 'skirmish'] as const) {
    let [tests, wrong] = [0, 0];
    for (const [fault, check] of FAULTS[game]) {
      for (let seed = 0; seed < 200; seed++, tests++) {
        const failed = failures(await checksOfStudent(game, fault, seed));
        if (Object.keys(failed).join() === check) continue;
        console.log(fault, seed, failed);
        wrong++;
      }
    }
    note(`${FAULTS[game].length} faults in a ${game}`, `misjudged in ${wrong} tests of ${tests}`);
  }
}

/** Right solutions must pass every time, whatever their dice do. */
export async function accusations() {
  const subjects = [
    ...SOLUTIONS.map(({ game, name, keys }) => ({ game, name, keys, command: [built(name), game] as const })),
    ...(['duel', 'skirmish'] as const).map((game) => ({
      game,
      name: 'riposte-cli',
      keys: undefined,
      command: [process.execPath, CLI] as const,
    })),
  ];
  for (const { game, name, keys, command } of subjects) {
    let passes = 0;
    for (let run = 0; run < 20; run++) {
      const faults = (await checksOf(game, command, keys)).filter(({ status }) => status !== 'pass');
      if (faults[0]) console.log(faults[0]);
      else passes++;
    }
    note(`${name} as a ${game}`, `passed every check in ${passes} runs of 20`);
  }
}
