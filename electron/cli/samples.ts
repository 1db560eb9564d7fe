import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { FOES, HEROES, lineupFor } from '#engine/campaign';
import { draftOf, writeDraft } from '#engine/files';
import { gameOf, SAMPLES, type Scenario } from '#engine/games';
import { tryDisk } from '../disk/errors';
import { EXIT, Exit } from './exit';
import { printLines } from './terminal';

const slugOf = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[’']/g, '')
    .replace(/[^a-z\d]+/g, '-');

/** Writes every sample and the whole ladder. A file that is there already is left alone. */
export function writeSamples(folder: string): Promise<void> {
  const files: [path: string, scenario: Scenario][] = [
    ...SAMPLES.map(({ title, scenario }): [string, Scenario] => [
      join(folder, slugOf(title), gameOf(scenario).input),
      scenario,
    ]),
    ...HEROES.flatMap(({ id: hero }) =>
      FOES.flatMap((_, step) => lineupFor({ hero, step }) ?? []).map(
        ({ scenario }, step): [string, Scenario] => [
          join(folder, 'ladder', hero, `${step + 1}${extname(gameOf(scenario).input)}`),
          scenario,
        ],
      ),
    ),
  ];
  return printLines(
    files.map(([path, scenario]) => {
      if (existsSync(path)) return `Kept ${path}`;
      const written = tryDisk(() => {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, writeDraft(draftOf(scenario)), { flag: 'wx' });
      });
      if (!written.ok) throw new Exit(EXIT.file, `riposte-cli: ${path} was not written. ${written.reason}`);
      return `Wrote ${path}`;
    }),
  );
}
