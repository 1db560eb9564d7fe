import { existsSync } from 'node:fs';
import { GAME_INFO, GAMES, type Game, type Remark, type Scenario } from '#engine';
import { readScenarioFile } from '../disk/read-file';
import { EXIT, Exit } from './exit';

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

/** Reads a scenario, printing its notices; a refused file ends the command. */
export function load(file: string, game: Game | undefined): Scenario {
  const { reading } = readScenarioFile(file, game);
  for (const notice of reading.notices) console.error(describe(file, notice));
  if (reading.ok) return reading.scenario;
  throw new Exit(EXIT.file, reading.problems.map((problem) => describe(file, problem)).join('\n'));
}
