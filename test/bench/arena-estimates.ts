import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { oddsAt, openingOdds, openingOf, solve } from '#engine/games';
import { pairFrom } from '#engine/games/arena';
import { withHealth } from '#engine/odds';
import { listModes } from '../../shared/games/arena/solver/modes/modes';
import {
  EFFORTS,
  estimateFrom,
  isExact,
  solutionOf,
  tableFor,
} from '../../shared/games/arena/solver/solution';
import { ARENA_CASES, arenaOf, type Arena } from '../support/arenas';
import { hobbyArena, LARGE_CASES, REAL_CAST } from '../support/hobby';
import { ROOT } from '../support/riposte';
import { compare, median, ms, note, timeTogether } from './measure';
import { peakOf } from './solver';

const CLI = join(ROOT, 'out/cli/riposte-cli.js');
const ARENAS = 30;

const openingIn = (arena: Arena, isQuick = false) => {
  const opening = openingOdds(arena, { isQuick });
  if (!opening.ok) throw new Error(opening.reason);
  return opening.value;
};

/** Seeded arenas that are within the limit, with the second health set so that each is near even. */
function* evenArenas(firstSeed: number) {
  for (let seed = firstSeed; ; seed++) {
    let arena = arenaOf(hobbyArena(seed, [260, 260], 260));
    for (let step = 1.3; step > 1.02; step = Math.sqrt(step)) {
      const { win } = openingIn(arena, true);
      if (Math.abs(win - 0.5) < 0.15) break;
      arena = withHealth(arena, 1, Math.round(arena.fighters[1].hp * (win > 0.5 ? step : 1 / step)));
    }
    const { exact, win } = openingIn(arena);
    if (exact && Math.abs(win - 0.5) < 0.25) yield { arena, win };
  }
}

/** The fewest cells that any estimate in the real cast's table has. */
function coarsestCells(isQuick: boolean) {
  const cast = arenaOf(REAL_CAST);
  const places = [...cast.fighters.keys()];
  const tables = places.flatMap((row) =>
    places.slice(row).map((column) => tableFor(pairFrom(cast, [row, column]), { isQuick })),
  );
  return Math.min(
    ...tables.flatMap((table) =>
      table.ok && !isExact(table.value) ? table.value.size[0] * table.value.size[1] : [],
    ),
  );
}

export function arenaEstimates() {
  const arenas = [];
  for (const each of evenArenas(Number(process.env.FIRST_SEED ?? 1000)))
    if (arenas.push(each) === ARENAS) break;
  for (const effort of ['full', 'quick'] as const) {
    const cells = coarsestCells(effort === 'quick');
    const results = arenas.map(({ arena, win }) => {
      const modes = listModes(arena, { from: openingOf(arena) as never, mostModes: Infinity })!;
      const solution = solutionOf(
        arena,
        estimateFrom(arena, modes, { ...EFFORTS[effort], passes: 0, leastCells: cells }),
      );
      return {
        error: Math.abs(oddsAt(solution, openingOf(arena)).win - win) * 100,
        margin: solution.margin! * 100,
      };
    });
    const errors = results.map(({ error }) => error);
    const detail = `${ARENAS} arenas on ${cells} cells; median margin ${median(results.map(({ margin }) => margin)).toFixed(1)}`;
    if (effort === 'full') {
      compare('full estimate, median error', detail, median(errors), { atMost: 1 }, ' points');
      compare('full estimate, worst error', '', Math.max(...errors), { atMost: 3 }, ' points');
    } else
      note(
        'quick estimate, median and worst error',
        `${median(errors).toFixed(2)}, ${Math.max(...errors).toFixed(2)}  ${detail}`,
      );
    const held = results.filter(({ error, margin }) => error <= margin).length;
    compare(
      `${effort} estimate, margin holds`,
      `${held} of ${ARENAS}`,
      (20 * held) / ARENAS,
      { atLeast: 19 },
      ' in 20',
    );
  }
  const misses = LARGE_CASES.map(({ text, win }) => {
    const found = openingIn(arenaOf(text));
    return `${(Math.abs(found.win - win) * 100).toFixed(2)} (± ${(found.margin! * 100).toFixed(1)})`;
  });
  note('errors on the cases past the limit', misses.join(', '));
}

export function cast() {
  const [limit, file] = ['limit', 'cast'].map((name) => join(ROOT, `out/bench-${name}.yaml`)) as [
    string,
    string,
  ];
  writeFileSync(limit, ARENA_CASES.odds.at(-1)!.text.replace('200', '314').replace('205', '315'));
  writeFileSync(file, REAL_CAST);
  const run =
    (...args: string[]) =>
    () =>
      execFileSync(process.execPath, [CLI, ...args]);
  const [one, table] = timeTogether(3, [run('odds', limit), run('odds', file, '--table')]);
  compare('a real cast’s table ÷ a solve at the limit', `${ms(table)} ÷ ${ms(one)}`, table / one, {
    atMost: 10,
  });
  compare('peak memory of that table', '', peakOf('odds', file, '--table'), { atMost: 500 }, ' MB');
  note('balancing that cast', ms(timeTogether(1, [run('balance', file, '--cast')])[0]));
  const wide = arenaOf(
    `fighters: [${[3500, 3500].map((health) => `{ name: F, health: ${health}, energy: 0, moves: [{ name: J, damage: 10d100 }] }`)}]`,
  );
  note('10d100 at 3,500 health', ms(timeTogether(3, [() => solve(wide)])[0]));
}
