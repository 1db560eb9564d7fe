import type { Character, Pair, Roster } from '../scenario/scenario';
import { outcomeOf, type Outcome, type Position, type Turn } from './turn';

export const PLAYER: Character = { name: 'Player 1', hp: 100, attack: 45, defense: 15 };

/** The player against one monster of a roster. */
export interface Encounter {
  readonly game: 'final-fight';
  readonly fighters: Pair<Character>;
}

export interface Forecast {
  readonly outcome: Outcome;
  readonly rounds: number;
  /** The player's and the monster's health at the end. */
  readonly hp: Pair<number>;
}

const blow = (striker: Character, target: Character): number => Math.max(1, striker.attack - target.defense);

function afterRounds([player, monster]: Pair<Character>, hp: Pair<number>, rounds: number): Pair<number> {
  return [hp[0] - rounds * blow(monster, player), hp[1] - rounds * blow(player, monster)];
}

/** Both strike, even a monster that the player's blow has just killed. */
export function playRound({ fighters }: Encounter, before: Position): Turn {
  const after = { ...before, hp: afterRounds(fighters, before.hp, 1) };
  return { action: 'round', rolls: [], event: 'round', before, after };
}

/** There are no dice, so a fight's end is known before it starts. */
export function forecast(monster: Character): Forecast {
  const rounds = Math.ceil(Math.min(PLAYER.hp / blow(monster, PLAYER), monster.hp / blow(PLAYER, monster)));
  const hp = afterRounds([PLAYER, monster], [PLAYER.hp, monster.hp], rounds);
  return { outcome: outcomeOf({ hp, potions: [0, 0], mover: 0 }) ?? 'both-fell', rounds, hp };
}

/** The index that a typed entry picks from a roster, counted from 0. */
export function monsterOfEntry({ monsters }: Roster, entry: string): number | undefined {
  const digits = entry.trim();
  return /^\d+$/.test(digits) && Number(digits) < monsters.length ? Number(digits) : undefined;
}
