import * as v from 'valibot';
import type { Rules } from '../../../battle/rules';
import { forBoth, type Pair } from '../../../basics/sides';
import { outcomeOf, type BasePosition, type Outcome } from '../../../battle/turn';
import { healthsOf } from '../../../basics/schemas';
import type { Character, Roster } from './scenario';

export const PLAYER: Character = { name: 'Player 1', hp: 100, attack: 45, defense: 15 };

/** The player against one monster of a roster. */
export interface Encounter {
  readonly game: 'final-fight';
  readonly fighters: Pair<Character>;
}

/** Both strike in every round, so the mover is always the player. */
export type FightPosition = BasePosition;

export interface Forecast {
  readonly outcome: Outcome;
  readonly rounds: number;
  /** The player's and the monster's health at the end. */
  readonly hp: Pair<number>;
}

const blow = (striker: Character, target: Character): number => Math.max(1, striker.attack - target.defense);

/** Both strike, even a monster that the player's blow has just killed. */
function afterRounds([player, monster]: Pair<Character>, hp: Pair<number>, rounds: number): Pair<number> {
  return [hp[0] - rounds * blow(monster, player), hp[1] - rounds * blow(player, monster)];
}

/** There are no dice, so a fight's end is known before it starts. */
export function forecastFor(hero: Character, monster: Character): Forecast {
  const rounds = Math.ceil(Math.min(hero.hp / blow(monster, hero), monster.hp / blow(hero, monster)));
  const hp = afterRounds([hero, monster], [hero.hp, monster.hp], rounds);
  return { outcome: outcomeOf({ hp, mover: 0 }) ?? 'both-fell', rounds, hp };
}

const CHOICES = [{ action: 'round' }];

export function encounterOf(
  { game, monsters, hero = PLAYER }: Roster,
  picked: number | null,
): Encounter | undefined {
  const monster = monsters[picked ?? -1];
  return monster && { game, fighters: [hero, monster] };
}

export const fightRules: Omit<Rules<Encounter, FightPosition>, 'voice'> = {
  step: 'round',
  opening: ({ fighters }) => ({ hp: forBoth((side) => fighters[side].hp), mover: 0 }),
  positions: ({ fighters }) => v.object({ hp: healthsOf(fighters), mover: v.literal(0) }),
  choices: () => CHOICES,
  play: ({ fighters }, before, action) => ({
    action,
    rolls: [],
    event: 'round',
    before,
    after: { ...before, hp: afterRounds(fighters, before.hp, 1) },
  }),
};
