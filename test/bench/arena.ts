import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOES, HEROES, lineupFor } from '#engine';
import { ARENA_CASES, arenaOf, type Arena } from '../support/arenas';
import { plainArena } from '../support/plain-arena';
import { ROOT } from '../support/riposte';
import { solved } from '../support/simulate';
import { compare, ms, note, timeTogether } from './measure';
import { peakOf } from './solver';

export function arena() {
  const { text } = ARENA_CASES.odds.at(-1)!;
  const wider = text.replaceAll('5-25', '5-214').replaceAll('35-70', '35-394').replaceAll('25-50', '25-284');
  const [narrow, wide] = timeTogether(5, [() => solved(arenaOf(text)), () => solved(arenaOf(wider))]);
  const [plain] = timeTogether(1, [() => plainArena(arenaOf(text)).solveAll()]);
  compare('the largest case, plain ÷ fast', `${ms(plain)} ÷ ${ms(narrow)}`, plain / narrow, { atLeast: 20 });
  compare('ranges ten times wider', `${ms(wide)} ÷ ${ms(narrow)}`, wide / narrow, { atMost: 1.3 });

  const file = join(ROOT, 'out/largest.yaml');
  writeFileSync(file, text.replace('200', '294').replace('205', '295'));
  compare('peak memory, 49.96 million positions', '', peakOf('odds', file), { atMost: 400 }, ' MB');

  const rungs = HEROES.flatMap(({ id }) =>
    FOES.map((_, step) => lineupFor({ hero: id, step })!.scenario as Arena),
  );
  note(
    'the slowest rung of the ladder',
    ms(Math.max(...rungs.map((rung) => timeTogether(3, [() => solved(rung)])[0]))),
  );
}
