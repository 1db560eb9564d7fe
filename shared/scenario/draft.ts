import type { Action, Bout, Character, Fighter, Pair, Range, Scenario } from './scenario';

/** One value as it was typed. It may be empty or wrong; `checkDraft` says so. */
export interface Cell {
  text: string;
  /** Where it stands, or should have stood, in the file that it was read from. */
  readonly line?: number;
}

type Cells<T> = Record<keyof T, Cell>;
export type FighterDraft = Cells<Fighter>;
export type RangeDraft = Cells<Range>;
export type MonsterDraft = Cells<Character>;

export interface BoutDraft extends Record<Action, RangeDraft> {
  game: Bout['game'];
  /** Ignored in a Duel. */
  location: Cell;
  fighters: Pair<FighterDraft>;
}

export interface RosterDraft {
  game: 'final-fight';
  monsters: MonsterDraft[];
}

/** A scenario that is parsed but not yet known to be legal: what the reader and the editor both hold. */
export type Draft = BoutDraft | RosterDraft;

function cellsOf<T extends Record<keyof T, string | number>>(values: T): Cells<T> {
  const entries = Object.entries(values).map(([key, value]) => [key, { text: String(value) }]);
  return Object.fromEntries(entries) as Cells<T>;
}

export function draftOf(scenario: Scenario): Draft {
  if (scenario.game === 'final-fight') {
    return { game: scenario.game, monsters: scenario.monsters.map(cellsOf) };
  }
  return {
    game: scenario.game,
    location: { text: scenario.game === 'skirmish' ? scenario.location : '' },
    fighters: [cellsOf(scenario.fighters[0]), cellsOf(scenario.fighters[1])],
    attack: cellsOf(scenario.attack),
    ability: cellsOf(scenario.ability),
    potion: cellsOf(scenario.potion),
  };
}
