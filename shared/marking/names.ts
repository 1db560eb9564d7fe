/** Whether two spellings are one person's name. Sites reorder names, run their words together and drop accents. */

import type { Identity } from './book';

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ı: 'i' };
/** Each order of a name's words may be tried, so a longer name must keep its order. */
const MOST_WORDS = 8;

const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’ʼ`]/g, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter)
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Whether the words, in some order, spell just these letters. */
function spell(words: readonly string[], letters: string): boolean {
  if (words.length === 0 || words.length > MOST_WORDS) return words.join('') === letters;
  return words.some(
    (word, at) => letters.startsWith(word) && spell(words.toSpliced(at, 1), letters.slice(word.length)),
  );
}

export function isSameName(one: string, other: string): boolean {
  const words = wordsOf(one);
  const others = wordsOf(other);
  return words.length > 0 && (spell(words, others.join('')) || spell(others, words.join('')));
}

/** A name's letters in sorted order. They are equal for any two spellings of one name, which narrows a search. */
export const lettersOf = (name: string): string => Array.from(wordsOf(name).join('')).sort().join('');

/** The name, and what is left of it without one part that may be a username, such as "(a.okafor)" or "_aokafor". */
function withoutUsername(name: string): string[] {
  const parts = name.split(/[\s_]+|(?=\()/);
  const shorter = parts.length > 2 ? parts.map((_, at) => parts.toSpliced(at, 1).join(' ')) : [];
  return [name, ...shorter];
}

/** Anonymous marking gives no name, and neither does Blackboard without a receipt. */
export const isNameless = ({ name, id }: Identity): boolean =>
  name === id || /^(?:anon|participant(?:\s\d+)?)$/i.test(name);

export const hasSameId = (one: Identity, other: Identity): boolean =>
  one.site === other.site && one.id !== null && one.id.toLowerCase() === other.id?.toLowerCase();

/** An id alone is not enough: another course, or a group, may have the same number. */
export const isSamePerson = (one: Identity, other: Identity): boolean =>
  hasSameId(one, other) &&
  ([one, other].some((each) => !each.isRow && isNameless(each)) ||
    withoutUsername(one.name).some((name) => isSameName(name, other.name)) ||
    withoutUsername(other.name).some((name) => isSameName(name, one.name)));
