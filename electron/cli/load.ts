import { existsSync } from 'node:fs';
import type { Hints } from '#engine/files';
import { GAME_INFO, gameOf, GAMES, type Scenario } from '#engine/games';
import type { Remark } from '#engine/text';
import { readScenarioFile } from '../disk/read-file';
import { EXIT, Exit, usageError } from './exit';
import { pickMatchup } from './matchup';

export function findStandardFile(): string {
  const names = GAMES.map((game) => GAME_INFO[game].input);
  const found = names.find((name) => existsSync(name));
  if (found) return found;
  throw new Exit(
    EXIT.file,
    `riposte-cli: None of ${names.join(', ')} is in ${process.cwd()}. Name a FILE to play.`,
  );
}

function describe(file: string, { line, message, offers }: Remark): string {
  const flags = offers ? ` (${offers.map((game) => `--game ${game}`).join(' or ')})` : '';
  return `${file}:${line === null ? '' : `${line}:`} ${message}${flags}`;
}

export interface FileOptions extends Hints {
  readonly hero?: string;
  readonly matchup?: string;
  readonly json?: true;
}

interface Loaded {
  readonly scenario: Scenario;
  readonly pitfalls: readonly string[];
}

/** Reads a scenario, printing its notices; a refused file ends the command. */
export function load(file: string, { game, columns, hero, matchup }: FileOptions): Loaded {
  const { reading } = readScenarioFile(file, { game, columns });
  for (const notice of reading.notices) console.error(describe(file, notice));
  if (!reading.ok) {
    const open = reading.columns?.roles.filter(({ column }) => column === null) ?? [];
    const offer =
      open.length > 0
        ? ` Say which with --columns ${open.map(({ key }) => `${key}=…`).join()} (titles, or places from 1).`
        : '';
    throw new Exit(EXIT.file, reading.problems.map((problem) => describe(file, problem)).join('\n') + offer);
  }

  const { scenario, pitfalls } = reading;
  const { roster, title } = gameOf(scenario);
  if (!roster && (hero ?? columns) !== undefined)
    throw usageError(
      `--${hero === undefined ? 'columns' : 'hero'} goes with a roster, and this is a ${title}.`,
    );
  const withHero = hero === undefined ? undefined : roster?.withHero(scenario, hero);
  if (withHero?.ok === false) throw usageError(`--hero: ${withHero.reason}`);
  if (matchup !== undefined) return { scenario: pickMatchup(scenario, matchup), pitfalls };
  return { scenario: withHero?.value ?? scenario, pitfalls };
}
