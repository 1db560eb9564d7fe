import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededDice } from '#engine/battle';
import { CASES } from './cases';

type OddsCase = { text: string; win: number; actions: (number | null)[] };

export const HOBBY_CASES: {
  cast: { text: string };
  battles: { text: string; entries: string[]; rolls: number[]; exit: number; results: string }[];
  odds: OddsCase[];
  refused: { cause: string; text: string }[];
} = JSON.parse(readFileSync(join(CASES, 'arena-hobby.json'), 'utf8'));

export const LARGE_CASES: OddsCase[] = JSON.parse(readFileSync(join(CASES, 'arena-large.json'), 'utf8'));

export const AWKWARD_CASES: {
  short: { text: string; win: number; positions: number }[];
  mana: { text: string }[];
} = JSON.parse(readFileSync(join(CASES, 'arena-awkward.json'), 'utf8'));

export const REAL_CAST = readFileSync(join(CASES, 'real-cast.yaml'), 'utf8');

/** A pair with some of every term, and blows for a battle of about seven turns at these healths. */
export function hobbyArena(seed: number, healths: readonly [number, number], scale = 300) {
  const dice = seededDice(seed);
  const between = (min: number, max: number) => dice.roll({ min, max });
  const part = (percent: number) => Math.max(1, Math.round((scale * percent) / 100));
  const range = (percent: number) => {
    const spread = between(0, 7) / 10;
    return `${part(percent * (1 - spread))}-${part(percent * (1 + spread))}`;
  };
  const fighter = (name: string, health: number) => {
    const extras = [
      `damage: ${range(30)}, chance: 75%, cost: 2`,
      `damage: ${range(8)}, poison: ${part(6)}, turns: 2, cost: 1`,
      `damage: ${range(12)}, stun: 50%, cost: 2`,
      `heal: ${range(25)}, uses: 1`,
      'parry: true, cost: 1',
      `damage: ${range(7)}, hits: 3, cost: 1`,
      `damage: ${range(16)}, element: fire, cooldown: 1`,
      'power: 80%, turns: 2, cost: 1',
      `damage: ${range(18)}, lifesteal: 50%, uses: 1`,
      `damage: 3d${part(6)}+${part(8)}, below: 50%`,
      `damage: ${range(8)}, shield: 40%, cost: 1`,
    ];
    const picked = [0, 1, 2].flatMap(() => extras.splice(between(0, extras.length - 1), 1));
    const free = `damage: ${range(12)}${['', ', crit: 15%', ', chance: 90%', ', weight: 2'][between(0, 3)]}`;
    const trait = ['armor: 3', 'dodge: 20%', 'speed: 2', 'takes: { fire: 150% }'][between(0, 3)];
    const moves = [free, ...picked].map((terms, at) => `{ name: Move ${at + 1}, ${terms} }`);
    return `  - { name: ${name}, health: ${health}, energy: 2, ${trait}, moves: [${moves.join(', ')}] }\n`;
  };
  return `fighters:\n${fighter('Ada', healths[0])}${fighter('Bo', healths[1])}`;
}
