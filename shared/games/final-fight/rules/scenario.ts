import * as v from 'valibot';
import { thousands } from '../../../basics/phrases';
import { LIMITS } from '../../../basics/limits';
import type { Schema } from '../../../basics/schemas';
import { cellFor, isBlank, type Cell, type Cells, type Inspector, type TextRange } from '../../../text/cells';
import { quote } from '../../../text/values';

export interface Character {
  readonly name: string;
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
}

export interface Roster {
  readonly game: 'final-fight';
  readonly monsters: readonly Character[];
  /** The hero who fights the monsters, if not the usual player. The user sets the hero, and no file holds one. */
  readonly hero?: Character;
}

export type MonsterDraft = Cells<Character>;

export interface RosterDraft {
  game: 'final-fight';
  monsters: MonsterDraft[];
  hero?: MonsterDraft;
  /** The file's count line, if it has one. */
  count?: Cell;
  /** The place of each sum in the file's row of totals. */
  totals?: (TextRange & { stat: Stat })[];
}

export const STATS = ['hp', 'attack', 'defense'] as const;
type Stat = (typeof STATS)[number];

export const sumOf = (monsters: readonly Partial<MonsterDraft>[], stat: Stat): number =>
  monsters.reduce((sum, monster) => sum + Number(monster[stat]?.text.replace(/,(?=\d{3})/g, '')), 0);

const character = v.object({ name: v.string(), hp: v.number(), attack: v.number(), defense: v.number() });

export const rosterShape: Schema<Roster> = v.object({
  game: v.literal('final-fight'),
  monsters: v.array(character),
  hero: v.optional(character),
});

const cellsOf = ({ name, hp, attack, defense }: Character): MonsterDraft => ({
  name: cellFor(name),
  hp: cellFor(hp),
  attack: cellFor(attack),
  defense: cellFor(defense),
});

export const draftOfRoster = ({ game, monsters, hero }: Roster): RosterDraft => ({
  game,
  monsters: monsters.map(cellsOf),
  ...(hero && { hero: cellsOf(hero) }),
});

export function checkCharacter(draft: MonsterDraft, inspect: Inspector, kind: 'monster' | 'hero'): Character {
  const name = inspect.name(draft.name, `The ${kind}’s name`);
  const owner = name || `this ${kind}`;
  if ([draft.hp, draft.attack, draft.defense].every(isBlank)) {
    inspect.report(
      draft.hp,
      `${quote(draft.name.text)} has no numbers. A ${kind} needs health, attack and defense.`,
    );
    return { name, hp: NaN, attack: NaN, defense: NaN };
  }
  const hp = inspect.number(draft.hp, `The health of ${owner}`, 1);
  if (isBlank(draft.attack) && isBlank(draft.defense)) {
    inspect.report(
      draft.attack,
      `${quote(draft.name.text)} has one number. A ${kind} needs three: health, attack and defense.`,
    );
    return { name, hp, attack: NaN, defense: NaN };
  }
  return {
    name,
    hp,
    attack: inspect.number(draft.attack, `The attack of ${owner}`, 0),
    defense: inspect.number(draft.defense, `The defense of ${owner}`, 0),
  };
}

export const TOO_MANY = `A roster holds at most ${thousands(LIMITS.monsters)} monsters, and this has more.`;

export function checkRoster({ game, monsters, hero }: RosterDraft, inspect: Inspector): Roster {
  const fault =
    monsters.length === 0
      ? 'There are no monsters. Add one: a name, then health, attack and defense.'
      : monsters.length > LIMITS.monsters && TOO_MANY;
  if (fault) inspect.report(null, fault);
  return {
    game,
    monsters: fault ? [] : monsters.map((monster) => checkCharacter(monster, inspect, 'monster')),
    ...(hero && { hero: checkCharacter(hero, inspect, 'hero') }),
  };
}
