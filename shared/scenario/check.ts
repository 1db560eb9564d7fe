import type { BoutDraft, Cell, Draft, FighterDraft, MonsterDraft, RosterDraft } from './draft';
import { LIMITS } from './scenario';
import type { Action, Bout, Character, Fighter, Range, Roster, Scenario } from './scenario';
import { quote, readName, readNumber, readWord, thousands, type Verdict } from './values';

export interface Fault {
  /** The cell at fault, or null when it is the draft as a whole. */
  readonly cell: Cell | null;
  readonly message: string;
}

export type Checked = { ok: true; scenario: Scenario } | { ok: false; faults: Fault[] };

/** What the rules call each range. */
export const RANGE_NAMES: Record<Bout['game'], Record<Action, string>> = {
  duel: { attack: 'attack', ability: 'spell', potion: 'potion' },
  skirmish: { attack: 'fight', ability: 'weapon', potion: 'potion' },
};

/** Collects every fault of a draft. A faulty cell yields a stand-in, so that checking can go on. */
class Inspector {
  readonly faults: Fault[] = [];

  report(cell: Cell | null, message: string): void {
    this.faults.push({ cell, message });
  }

  number(cell: Cell, subject: string, least: number): number {
    return this.take(cell, readNumber(cell.text, subject, least), NaN);
  }

  name(cell: Cell, subject: string): string {
    return this.take(cell, readName(cell.text, subject), '');
  }

  word(cell: Cell, subject: string): string {
    return this.take(cell, readWord(cell.text, subject), '');
  }

  private take<T>(cell: Cell, verdict: Verdict<T>, standIn: T): T {
    if ('value' in verdict) return verdict.value;
    this.report(cell, verdict.fault);
    return standIn;
  }
}

const isBlank = (cell: Cell): boolean => cell.text.trim() === '';

function checkFighter(inspect: Inspector, draft: FighterDraft, ordinal: string, ability: string): Fighter {
  if (Object.values(draft).every(isBlank)) {
    inspect.report(draft.name, `The ${ordinal} fighter is missing. Add a name, a health and a ${ability}.`);
    return { name: '', hp: NaN, ability: '' };
  }
  const name = inspect.word(draft.name, `The ${ordinal} fighter’s name`);
  const owner = name || `the ${ordinal} fighter`;
  return {
    name,
    hp: inspect.number(draft.hp, `The health of ${owner}`, 1),
    ability: inspect.word(draft.ability, `The ${ordinal} fighter’s ${ability}`),
  };
}

function checkRange(inspect: Inspector, draft: BoutDraft, action: Action): Range {
  const cells = draft[action];
  const name = RANGE_NAMES[draft.game][action];
  if (isBlank(cells.max)) {
    const expected = 'two numbers, a minimum and a maximum, such as 10 25';
    if (isBlank(cells.min)) inspect.report(cells.min, `The ${name} range is missing. Add ${expected}.`);
    else
      inspect.report(cells.max, `The ${name} range has only ${quote(cells.min.text)}. It needs ${expected}.`);
    return { min: NaN, max: NaN };
  }
  const min = inspect.number(cells.min, `The ${name} range’s minimum`, 0);
  const max = inspect.number(cells.max, `The ${name} range’s maximum`, 0);
  if (min > max) {
    const fix = `Put the smaller number first: ${max} ${min}`;
    inspect.report(cells.min, `The ${name} range’s minimum, ${min}, is above its maximum, ${max}. ${fix}`);
  } else if (max === 0 && action !== 'potion') {
    inspect.report(cells.max, `The ${name} can never hurt: its maximum is 0. Make it at least 1.`);
  }
  return { min, max };
}

function checkBout(inspect: Inspector, draft: BoutDraft): Bout {
  const { ability } = RANGE_NAMES[draft.game];
  const setting =
    draft.game === 'skirmish'
      ? { game: draft.game, location: inspect.name(draft.location, 'The location') }
      : { game: draft.game };
  return {
    ...setting,
    fighters: [
      checkFighter(inspect, draft.fighters[0], 'first', ability),
      checkFighter(inspect, draft.fighters[1], 'second', ability),
    ],
    attack: checkRange(inspect, draft, 'attack'),
    ability: checkRange(inspect, draft, 'ability'),
    potion: checkRange(inspect, draft, 'potion'),
  };
}

function checkMonster(inspect: Inspector, draft: MonsterDraft): Character {
  const name = inspect.name(draft.name, 'The monster’s name');
  const owner = name || 'this monster';
  if ([draft.hp, draft.attack, draft.defense].every(isBlank)) {
    inspect.report(
      draft.hp,
      `${quote(draft.name.text)} has no numbers. A monster needs health, attack and defense.`,
    );
    return { name, hp: NaN, attack: NaN, defense: NaN };
  }
  return {
    name,
    hp: inspect.number(draft.hp, `The health of ${owner}`, 1),
    attack: inspect.number(draft.attack, `The attack of ${owner}`, 0),
    defense: inspect.number(draft.defense, `The defense of ${owner}`, 0),
  };
}

function checkRoster(inspect: Inspector, { game, monsters }: RosterDraft): Roster {
  if (monsters.length === 0) {
    inspect.report(null, 'There are no monsters. Add one: a name, then health, attack and defense.');
  }
  if (monsters.length > LIMITS.monsters) {
    const limit = thousands(LIMITS.monsters);
    inspect.report(
      null,
      `There are ${thousands(monsters.length)} monsters. A roster holds at most ${limit}.`,
    );
    return { game, monsters: [] };
  }
  return { game, monsters: monsters.map((monster) => checkMonster(inspect, monster)) };
}

/** The one definition of a legal scenario, for files, the editor, records and requests alike. */
export function checkDraft(draft: Draft): Checked {
  const inspect = new Inspector();
  const scenario = draft.game === 'final-fight' ? checkRoster(inspect, draft) : checkBout(inspect, draft);
  return inspect.faults.length === 0 ? { ok: true, scenario } : { ok: false, faults: inspect.faults };
}
