import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { oddsAt, openingOf, solve } from '#engine/games';
import type { DuelSkirmish } from '#engine/games/duel-skirmish';
import { seededDice } from '../../shared/battle/dice';
import { gridOf } from '../../shared/games/duel-skirmish/solver/grids';
import { solveTable } from '../../shared/games/duel-skirmish/solver/sweep';
import { CERTAIN } from '../../shared/odds/table';
import { EVEN_SAMPLES, duelSkirmishOf, DUEL, SKIRMISH } from '../support/cases';
import { plainSolve } from '../support/plain-solver';
import { ROOT } from '../support/riposte';
import { solved, winRate } from '../support/simulate';
import { compare, median, ms, note, timeTogether } from './measure';

const LARGE = 'A 1000 X\nB 1000 Y\n50 150\n80 120\n100 200\n';
const TEN_TIMES_WIDER = 'A 1000 X\nB 1000 Y\n50 1059\n80 489\n100 1109\n';

export function speed() {
  const cases = [
    ['standard duel', DUEL, 9, 8],
    ['standard skirmish', SKIRMISH, 9, 8],
    ['1000 × 1000 duel', LARGE, 3, 20],
    ['1000 × 1000 skirmish', `Arena\n${LARGE}`, 3, 20],
  ] as const;
  for (const [name, text, rounds, target] of cases) {
    const bout = duelSkirmishOf(text);
    const [fast, plain] = timeTogether(rounds, [() => solved(bout), () => plainSolve(bout)]);
    compare(`${name}, plain ÷ fast`, `${ms(plain)} ÷ ${ms(fast)}`, plain / fast, { atLeast: target });
  }
  for (const [game, location] of [
    ['duel', ''],
    ['skirmish', 'Arena\n'],
  ]) {
    const [narrow, wide] = timeTogether(5, [
      () => solved(duelSkirmishOf(location + LARGE)),
      () => solved(duelSkirmishOf(location + TEN_TIMES_WIDER)),
    ]);
    compare(`1000 × 1000 ${game}, ranges ten times wider`, `${ms(wide)} ÷ ${ms(narrow)}`, wide / narrow, {
      atMost: 1.3,
    });
  }
}

/** The peak memory of a whole `riposte-cli` process, Node included, in MB. */
export function peakOf(...command: string[]) {
  const probe = join(ROOT, 'out/peak.mjs');
  writeFileSync(probe, 'process.on("exit", () => console.log(process.resourceUsage().maxRSS));');
  const args = ['--import', pathToFileURL(probe).href, join(ROOT, 'out/cli/riposte-cli.js'), ...command];
  return (
    (Number(execFileSync(process.execPath, args, { encoding: 'utf8' }).trim().split('\n').at(-1)) * 1024) /
    1e6
  );
}

export function memory() {
  const file = join(ROOT, 'out/largest.txt');
  for (const [first, second] of [
    [1500, 1500],
    [10_000, 225],
  ]) {
    writeFileSync(file, `Arena\nA ${first} X\nB ${second} Y\n0 300\n0 120\n100 200\n`);
    compare(
      `peak memory, ${first} × ${second}`,
      '',
      peakOf('odds', file, '--game', 'skirmish'),
      { atMost: 400 },
      ' MB',
    );
  }
}

/** Random near-even Duels and Skirmishes past the limit, estimated and then solved whole, which takes up to 1.4 GB. */
export function estimates() {
  const dice = seededDice(1);
  const between = (min: number, max: number) => dice.roll({ min, max });
  const errors: number[] = [];
  let refused = 0;
  while (errors.length < 20) {
    const hp = between(1600, 3000);
    const blow = Math.round(hp / between(5, 60));
    const range = () => `${between(0, blow)} ${between(blow, 2 * blow)}`;
    const bout = duelSkirmishOf(
      `${errors.length % 2 ? 'Arena\n' : ''}A ${hp} X\nB ${hp + between(0, blow)} Y\n${range()}\n${range()}\n${range()}`,
    );
    const estimate = solve(bout);
    if (!estimate.ok) {
      refused++;
      continue;
    }
    const truth = gridOf(solveTable(bout), [3, 3], 0).at(-1)! / CERTAIN;
    errors.push(Math.abs(oddsAt(estimate.value, openingOf(bout)).win - truth) * 100);
  }
  note(
    `opening error over ${errors.length} bouts`,
    `median ${median(errors).toFixed(2)} points, worst ${Math.max(...errors).toFixed(2)}; ${refused} more had no number`,
  );
}

export function levels() {
  const matches: [string, DuelSkirmish][] = [
    ...EVEN_SAMPLES.map(({ title, scenario }): [string, DuelSkirmish] => [title, scenario as DuelSkirmish]),
    ['standard duel, balanced', duelSkirmishOf(DUEL.replace('157', '237'))],
    ['standard skirmish, balanced', duelSkirmishOf(SKIRMISH.replace('90', '81'))],
  ];
  for (const [name, bout] of matches) {
    const solution = solved(bout);
    const rates = (['easy', 'normal', 'perfect'] as const).map(
      (level) => `${level} ${(winRate(bout, solution, level, 'perfect', 10_000) * 100).toFixed(1)}%`,
    );
    note(name, rates.join(', '));
  }
}
