import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CheckResult } from '#engine/grading';
import { FIXTURES } from '../support/cases';
import { ROOT } from '../support/riposte';
import { slipsIn } from '../support/slips';
import { compare, note } from './measure';

const FOLDER = join(FIXTURES, 'slips');
const HARMLESS: Record<string, string[]> = JSON.parse(readFileSync(join(FOLDER, 'harmless.json'), 'utf8'));

/** Plants 50 slips in each of eight programs. One that keeps full marks is a miss, unless it is listed as harmless. */
export function slips() {
  const count = { built: 0, missed: 0, caught: 0, found: 0, removed: 0 };
  for (const game of ['duel', 'skirmish'])
    for (const name of readdirSync(join(FOLDER, game))) {
      const planted = slipsIn(readFileSync(join(FOLDER, game, name), 'utf8'), 50);
      const folder = mkdtempSync(join(tmpdir(), 'riposte-bench-'));
      planted.forEach(({ source }, at) => writeFileSync(join(folder, `${at}.cpp`), source));
      const args = [
        join(ROOT, 'out/cli/riposte-cli.js'),
        'test',
        '--game',
        game,
        '--class',
        folder,
        '--json',
      ];
      const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 30 });
      rmSync(folder, { recursive: true });
      const submissions: { name: string; passed: boolean; checks: CheckResult[] }[] =
        JSON.parse(stdout).submissions;
      for (const { name: file, passed, checks } of submissions.filter((each) => each.checks.length > 0)) {
        const { line, now } = planted[parseInt(file)]!;
        count.built++;
        if (!passed) {
          count.caught++;
          count.removed += Number(now === ';');
          count.found += Number(checks.some(({ where }) => where?.some((place) => place.line === line)));
        } else if (!HARMLESS[name]?.includes(`${line}: ${now}`)) {
          count.missed++;
          note(`${name}:${line}`, now);
        }
      }
    }
  compare(
    'real faults with full marks, in 50 slips',
    `${count.missed} of ${count.built}`,
    (50 * count.missed) / count.built,
    { atMost: 1 },
    '',
  );
  const detail = `${count.found} of ${count.caught}, of which ${count.removed} are removed statements`;
  compare('caught slips whose own line is marked', detail, count.found / count.caught, { atLeast: 0.6 }, '');
}
