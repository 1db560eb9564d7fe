import { FOES, HEROES } from '#engine/campaign';
import { stats, study } from '#engine/design';
import { explain } from '#engine/games';
import { ALL_MATCHUPS, errorsOfFigures, mistakesIn } from '../support/mistakes';
import { CLIMBS } from '../support/rungs';
import { solved } from '../support/simulate';
import { compare, median, ms, note, quantile } from './measure';

export function reasons() {
  const found = ALL_MATCHUPS.flatMap((matchup, seed) => {
    const solution = solved(matchup);
    const mistakes = [];
    for (const { position, chosen, best, loss } of mistakesIn(matchup, solution, 100 + seed)) {
      const start = performance.now();
      const explained = explain(matchup, solution, position, chosen, best);
      const time = performance.now() - start;
      const errors = errorsOfFigures(matchup, solution, position, [chosen, best], explained, 1000);
      if (
        mistakes.push({
          loss,
          time,
          errors,
          isNamed: explained.differences.length > 0 || explained.shortage !== undefined,
        }) === 32
      )
        break;
    }
    return mistakes;
  });
  const costly = found.filter(({ loss }) => loss >= 0.1);
  const errors = found.flatMap((each) => each.errors);
  note(
    'mistakes explained with figures',
    `${found.filter((each) => each.errors.length > 0).length} of ${found.length}`,
  );
  compare(
    'those of 10 points or more with an event or a shortage',
    `of ${costly.length}`,
    (100 * costly.filter(({ isNamed }) => isNamed).length) / costly.length,
    { atLeast: 90 },
    '%',
  );
  compare(
    'the figure furthest from 1,000 battles',
    `of ${errors.length}`,
    Math.max(...errors),
    { atMost: 4.5 },
    ' standard errors',
  );
  note(
    'time to explain',
    `median ${ms(median(found.map(({ time }) => time)))}, slowest ${ms(
      quantile(
        found.map(({ time }) => time),
        1,
      ),
    )}`,
  );
}

export function ladder() {
  const climbs = CLIMBS.map((climb) =>
    climb.map((arena, step) => {
      const studied = study(arena);
      if (!studied.ok) throw new Error(studied.reason);
      const solution = solved(arena);
      const against = (level: string) =>
        stats(arena, solution, { levels: ['normal', level as 'normal'], battles: 5000, seed: 2 }).win;
      return {
        win: studied.value.win,
        depth: studied.value.depth!,
        own: against(FOES[step]!.level),
        perfect: against('perfect'),
      };
    }),
  );
  for (const [at, climb] of climbs.entries())
    note(
      `${HEROES[at]!.name}: perfect / Normal`,
      climb.map(({ win, own }) => `${Math.round(win * 100)}/${Math.round(own * 100)}`).join(' '),
    );
  compare(
    'median depth',
    '',
    100 * median(climbs.flat().map(({ depth }) => depth)),
    { atLeast: 25 },
    ' points',
  );
  compare(
    'least chance with perfect play',
    '',
    100 * Math.min(...climbs.flat().map(({ win }) => win)),
    { atLeast: 55 },
    '%',
  );
  for (const foe of ['own', 'perfect'] as const) {
    const falls = climbs.flatMap((climb) =>
      climb.slice(1).map((rung, step) => climb[step]![foe] - rung[foe]),
    );
    compare(
      `a Normal player’s worst fall, foes at ${foe} level`,
      '',
      100 * Math.max(...falls),
      { atMost: 15 },
      ' points',
    );
  }
}
