import { join } from 'node:path';
import { openingOdds } from '#engine/games';
import { TableMemory } from '#engine/odds';
import { anyArena } from '../support/any-arena';
import { arenaOf } from '../support/arenas';
import { CASES } from '../support/cases';
import { forcedEstimate } from '../support/estimates';
import { LARGE_CASES } from '../support/hobby';
import { valueOf } from '../support/results';
import { reportSpeedUp, timeBeside } from './baseline';
import { compare, median, ms, note } from './measure';
import { peakOf } from './solver';

const ARENAS = 200;
const tables = new TableMemory();

/** Seeded arenas that are no foregone conclusion, each at the largest of some sizes at which it has exact odds. */
function* solvedArenas(firstSeed: number) {
  for (let seed = firstSeed; ; seed++) {
    const { kinds } = anyArena(seed, 1);
    const largest = kinds.includes('fixed')
      ? [250_000, 20_000, 3000][seed % 3]!
      : kinds.includes('narrow')
        ? 1200
        : 400;
    for (const size of [largest, 200, 70]) {
      const arena = arenaOf(anyArena(seed, size).text);
      if (Math.abs(valueOf(openingOdds(arena, { tables, isQuick: true })).win - 0.5) > 0.47) break;
      const { exact, win } = valueOf(openingOdds(arena, { tables }));
      if (!exact) continue;
      yield { arena, kinds, win };
      break;
    }
  }
}

export function arenaEstimates() {
  const results = [];
  for (const { arena, kinds, win } of solvedArenas(Number(process.env.FIRST_SEED ?? 10_000))) {
    const found = forcedEstimate(arena, tables);
    if (
      results.push({ kinds, error: 100 * Math.abs(found.win - win), margin: 100 * found.margin }) === ARENAS
    )
      break;
  }
  for (const kind of new Set(results.flatMap(({ kinds }) => kinds).sort())) {
    const own = results.filter(({ kinds }) => kinds.includes(kind));
    const held = own.filter(({ error, margin }) => error <= margin).length;
    compare(
      `the margin holds: ${kind}`,
      `${held} of ${own.length}`,
      (20 * held) / own.length,
      { atLeast: 19 },
      ' in 20',
    );
  }
  compare(
    'the worst error',
    '',
    Math.max(...results.map(({ error, margin }) => error / margin)),
    { atMost: 3 },
    ' margins',
  );
  const detail = `median error ${median(results.map(({ error }) => error)).toFixed(2)}`;
  compare('the median margin', detail, median(results.map(({ margin }) => margin)), { atMost: 2 }, ' points');
  const misses = LARGE_CASES.map(({ text, win }) => {
    const found = valueOf(openingOdds(arenaOf(text)));
    return `${(Math.abs(found.win - win) * 100).toFixed(2)} (± ${(found.margin! * 100).toFixed(1)})`;
  });
  note('errors on the cases past the limit', misses.join(', '));
}

export function cast() {
  const file = join(CASES, 'real-cast.yaml');
  for (const [subject, ...args] of [
    ['a real cast’s table', 'odds', file, '--table'],
    ['balancing that cast', 'balance', file, '--cast'],
  ] as const) {
    const { time, speedUp } = timeBeside(1, ...args);
    note(subject, ms(time));
    reportSpeedUp(subject, speedUp, 3);
    compare('its peak memory', '', peakOf(...args), { atMost: 500 }, ' MB');
  }
}
