import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readScenario } from '#engine/files';
import { GAME_INFO, type Game } from '#engine/games';
import type { DuelSkirmish } from '#engine/games/duel-skirmish';

export const FIXTURES = join(import.meta.dirname, '../fixtures');
export const CASES = join(FIXTURES, 'cases');

const load = (name: string) => JSON.parse(readFileSync(join(CASES, name), 'utf8'));

export interface BattleCase {
  name: string;
  file: string;
  text: string;
  entries: string[];
  rolls: number[];
  exit: number;
  results: string;
  stdout?: string;
}

export const BATTLES: BattleCase[] = load('battles.json');
export const FILES: {
  path: string;
  scenario?: object;
  notice?: boolean;
  refused?: { line: number | null };
  columns?: string;
  chosen?: object;
}[] = load('files.json');
export const ODDS: {
  file: string;
  text: string;
  position: { hp: [number, number]; potions: [number, number]; mover: number };
  actions: number[];
}[] = load('odds.json');

export const DUEL = 'Some_Hero 157 Fireball\nBad_Guy 250 Acid_Bomb\n5 25\n15 35\n20 30\n';
export const SKIRMISH = 'Moon_of_Endor\nWidget 90 Bola\nStorm_Trooper 85 Blaster\n10 25\n5 10\n1 10\n';
export const ROSTER = 'Goblin 5 1 1\nGuard 35 18 26\nGiant 50 30 31\nScurrius 100 60 30\n';

export const read = (text: string, name = 'scenario.txt', game?: Game) =>
  readScenario(Buffer.from(text), name, game);

export function scenarioOf(text: string, name?: string) {
  const reading = read(text, name);
  if (!reading.ok) throw new Error(JSON.stringify(reading.problems));
  return reading.scenario;
}

export const duelSkirmishOf = (text: string) => scenarioOf(text) as DuelSkirmish;

export const battleCase = (name: string) => BATTLES.find((battle) => battle.name.includes(name))!;

export const EVEN_SAMPLES = [GAME_INFO.duel, GAME_INFO.skirmish].flatMap(({ samples }) => samples.own);
