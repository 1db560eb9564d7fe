/** What the titles of a roster's columns mean. */

import type { Field } from '../../../text/lines';

/** The columns, in the order that a row has when there is no header. */
export const COLUMNS = ['name', 'hp', 'attack', 'defense'] as const;
export type Column = (typeof COLUMNS)[number];

/** For each column, the titles that name it. One in a later list counts only where none in an earlier one is there. */
const TITLES: Record<Column, string[][]> = {
  name: [['name', 'monster', 'monstername', 'enemy', 'enemyname']],
  hp: [['hp', 'health', 'hitpoints']],
  attack: [
    ['attack', 'atk'],
    ['damage', 'dmg'],
  ],
  defense: [
    ['defense', 'defence', 'def'],
    ['armor', 'armour'],
  ],
};

const MEANINGS = new Map(
  COLUMNS.flatMap((column) => {
    const prefixed = TITLES[column].map((list) => list.flatMap((title) => [`base${title}`, `max${title}`]));
    return [...TITLES[column], ...prefixed].flatMap((list, rank) =>
      list.map((title) => [title, { column, rank }] as const),
    );
  }),
);

export const simplified = (title: string): string => title.toLowerCase().replace(/[\s_"<>[\]():-]/g, '');

export const isKnown = (title: string): boolean => MEANINGS.has(simplified(title));

/** The column that each title names, if any. */
export function columnsOf(titles: readonly string[]): (Column | undefined)[] {
  const meanings = titles.map((title) => MEANINGS.get(simplified(title)));
  return meanings.map((own) =>
    own && !meanings.some((other) => other?.column === own.column && other.rank < own.rank)
      ? own.column
      : undefined,
  );
}

export const knownIn = (titles: readonly string[]): Set<Column> =>
  new Set(columnsOf(titles).filter((column) => column !== undefined));

/** Titles that only white space parts, where "Hit Points" and "Max HP" are one title each. */
export function spacedTitles(words: readonly string[]): string[] {
  const titles: string[] = [];
  for (const word of words) {
    const taken = [2, 1].find(
      (count) => titles.length >= count && isKnown(titles.slice(-count).join('') + word),
    );
    titles.push([...(taken ? titles.splice(-taken) : []), word].join(' '));
  }
  return titles;
}

export const wordsOf = (fields: readonly Field[]): string[] => fields.slice(0, 200).map(({ text }) => text);

/** Whether a name starts with a whole header, as when everything is on one line. */
export const startsWithHeader = (name: readonly Field[]): boolean =>
  name.length > 4 && knownIn(spacedTitles(wordsOf(name.slice(0, 6)))).size === 4;

/** Whether words list the three numbers one after another, in another order than the plain one. */
export function listsAnotherOrder(fields: readonly Field[]): boolean {
  const words = wordsOf(fields).flatMap((word) => (word === 'and' ? [] : word.replace(/[.!?]$/, '')));
  const initials = columnsOf(spacedTitles(words))
    .map((column) => column?.[0] ?? ' ')
    .join('');
  return !initials.includes('had') && /hda|ahd|adh|dha|dah/.test(initials);
}
