import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { solve } from '#engine/games';
import type { GridTable } from '../../shared/games/arena/solver/exact/grid-table';
import { tableFor } from '../../shared/games/arena/solver/solution';
import { ARENA_CASES, arenaOf } from '../support/arenas';
import { DUEL } from '../support/cases';
import { plainArena } from '../support/plain-arena';
import { ROOT } from '../support/riposte';
import { seededArena } from '../support/seeded-arenas';
import { compare, median, ms, note, timeTogether } from './measure';
import { reportSpeedUp, timeBeside } from './baseline';
import { peakOf } from './solver';

const CLI = join(ROOT, 'out/cli/riposte-cli.js');
const file = join(ROOT, 'out/bench.yaml');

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

const lopsided = (...healths: number[]) =>
  arenaOf(
    `fighters: [${healths.map((health) => `{ name: F, health: ${health}, moves: [{ name: J, damage: 1d6 }] }`)}]`,
  );

/** A seeded arena of about 20 million positions. */
function largeArena(seed: number) {
  const small = tableFor(arenaOf(seededArena(seed, [80, 80])));
  const health = Math.sqrt(20e6 / (small.ok ? (small.value as GridTable).grid.modes : NaN));
  const shape = 0.8 + (seed % 3) * 0.2;
  return seededArena(seed, [Math.round(health * shape), Math.round(health / shape)]);
}

export function command() {
  writeFileSync(join(ROOT, 'out/bench.txt'), DUEL);
  writeFileSync(file, ARENA_CASES.standard.text);
  const run =
    (...args: string[]) =>
    () =>
      execFileSync(process.execPath, args);
  const [bare, duel, arena] = timeTogether(31, [
    run('-e', '0'),
    run(CLI, 'check', join(ROOT, 'out/bench.txt')),
    run(CLI, 'check', file),
  ]);
  compare('check on a Duel ÷ a bare node', `${ms(duel)} ÷ ${ms(bare)}`, duel / bare, { atMost: 3 });
  compare('check on an Arena ÷ a bare node', ms(arena), arena / bare, { atMost: 3 });
}

export function arena() {
  const plain = ARENA_CASES.odds.at(-1)!;
  const wider = plain.text
    .replaceAll('5-25', '5-214')
    .replaceAll('35-70', '35-394')
    .replaceAll('25-50', '25-284');
  const [narrow, wide] = timeTogether(9, [() => solve(arenaOf(plain.text)), () => solve(arenaOf(wider))]);
  const [slow] = timeTogether(1, [() => plainArena(arenaOf(plain.text)).solveAll()]);
  compare('the largest case, plain ÷ solver', `${ms(slow)} ÷ ${ms(narrow)}`, slow / narrow, { atLeast: 20 });
  compare('ranges ten times wider', ms(wide), wide / narrow, { atMost: 1.3 });

  const [first, second, tenth] = timeTogether(7, [
    () => solve(lopsided(2e5, 20)),
    () => solve(lopsided(20, 2e5)),
    () => solve(lopsided(2e4, 20)),
  ]);
  compare(
    '200,000 against 20, in either order',
    `${ms(first)}, ${ms(second)}`,
    Math.max(first / second, second / first),
    { atMost: 2 },
  );
  compare('ten times the health', `${ms(first)} ÷ ${ms(tenth)}`, first / tenth, { atMost: 12 });

  const wholes = Array.from({ length: 10 }, (_, seed) => {
    writeFileSync(file, largeArena(seed));
    return timeBeside(5, 'odds', file);
  });
  reportSpeedUp('odds at 20 million positions', median(wholes.map(({ speedUp }) => speedUp)), 1.2);
  note('odds on ten arenas of 20 million positions', `${ms(median(wholes.map(({ time }) => time)))}`);

  const largest = plain.text.replace('200', '314').replace('205', '315');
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
