import { execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { arenaKit, solve, type ScenarioOf } from '#engine';
import { Helpers, THREADS } from '../../electron/solver/crew';
import { SolverPool } from '../../electron/solver/pool';
import { solveTable } from '../../electron/solver/table';
import { ARENA_CASES, arenaOf, EFFECT_CASES } from '../support/arenas';
import { ROOT } from '../support/riposte';
import { compare, ms, note, timeTogether } from './measure';
import { peakOf } from './solver';

const SCRIPTS = { worker: join(ROOT, 'out/cli/solver.js'), helper: join(ROOT, 'out/cli/helper.js') };

/** The engine of an earlier commit, with today's packages. */
async function engineAt(commit: string) {
  const folder = join(ROOT, '.cache', commit);
  mkdirSync(folder, { recursive: true });
  execSync(`git archive ${commit} shared | tar -x -C "${folder}" --exclude tsconfig.json`, { cwd: ROOT });
  return import(pathToFileURL(join(folder, 'shared/index.ts')).href);
}

async function coresBusy(subject: string, work: () => unknown) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await work();
  const [time, { user, system }] = [performance.now() - start, process.cpuUsage(cpu)];
  note(subject, `${((user + system) / 1000 / time).toFixed(2)} of ${THREADS} cores busy, over ${ms(time)}`);
}

/** Two fighters with many terms, and so many modes. */
const involved = (health: number, extra = '') =>
  `fighters:\n${[
    ['poison: 2, turns: 4', 'crit: 10%', 'shield'],
    ['weaken: 2, turns: 4', 'stun: 30%', 'power'],
  ]
    .map(
      ([effect, term, alone]) =>
        `  - { name: F, health: ${health}, energy: 2, moves: [{ name: J, damage: 2-6, chance: 90% }, { name: K, damage: 3-8, cooldown: 3, ${effect} }, { name: L, damage: 2d6, cooldown: 2, ${term} }, { name: M, ${alone}: 3, turns: 3, cooldown: 4 }, { name: P, damage: 9-12, cost: 2${extra} }] }\n`,
    )
    .join('')}`;

export async function arena() {
  const release = await engineAt('d252690');
  const crew = new Helpers(SCRIPTS.helper);
  const plain = ARENA_CASES.odds.at(-1)!;
  const rich = EFFECT_CASES.odds.at(-1)!;
  const wider = plain.text
    .replaceAll('5-25', '5-214')
    .replaceAll('35-70', '35-394')
    .replaceAll('25-50', '25-284');
  const [old, alone, wide, shared, effects] = timeTogether(9, [
    () => release.solve(arenaOf(plain.text)),
    () => solve(arenaOf(plain.text)),
    () => solve(arenaOf(wider)),
    () => solve(arenaOf(plain.text), { crew }),
    () => solve(arenaOf(rich.text), { crew }),
  ]);
  compare('the largest case, d252690 ÷ now', `${ms(old)} ÷ ${ms(shared)}`, old / shared, { atLeast: 1.5 });
  note('the same on one thread', `${(old / alone).toFixed(2)}×  ${ms(alone)}`);
  compare(
    'a position with effects ÷ without',
    `${ms(effects)} ÷ ${ms(shared)}`,
    effects / rich.positions / (shared / plain.positions),
    { atMost: 3 },
  );
  compare('ranges ten times wider, on one thread', `${ms(wide)} ÷ ${ms(alone)}`, wide / alone, {
    atMost: 1.3,
  });

  const largest = plain.text.replace('200', '314').replace('205', '315');
  const oneLayer = rich.text
    .replace(/.*Potion.*\n/, '')
    .replace('110', '400')
    .replace('190', '420');
  await coresBusy('one solve at the limit', () => solve(arenaOf(largest), { crew }));
  await coresBusy(
    'the same with no uses, so one layer',
    () => solve(arenaOf(oneLayer), { crew }).ok || Promise.reject(new Error('Too large.')),
  );
  const cast = arenaOf(EFFECT_CASES.cast.text) as ScenarioOf<'arena'>;
  const pool = new SolverPool(SCRIPTS);
  const matchups = cast.fighters.flatMap((_, row) =>
    cast.fighters.map((_, column) => arenaKit.pairFrom(cast, [row, column])),
  );
  await coresBusy('the table of four', () => solveTable(pool, matchups, () => undefined));
  await pool.close();

  const file = join(ROOT, 'out/largest.yaml');
  for (const [subject, text, ...flags] of [
    ['49.9 million positions in 504 modes', largest],
    ['the same as a table', largest, '--table'],
    ['49.4 million positions in 16,330 modes', involved(55)],
    ['47.1 million positions in 106,741 modes', involved(21, ', uses: 2')],
  ] as const) {
    writeFileSync(file, text);
    compare(`peak memory, ${subject}`, '', peakOf('odds', file, ...flags), { atMost: 400 }, ' MB');
  }
  for (const health of [100, 30, 10]) {
    const tooLarge = arenaOf(involved(health, ', uses: 9').replaceAll('cooldown: 2', 'cooldown: 6, uses: 9'));
    note(`refusing millions of modes at health ${health}`, ms(timeTogether(3, [() => solve(tooLarge)])[0]));
  }
}
