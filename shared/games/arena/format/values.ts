/** The values of terms, from their text. */

import { failure, success, type Result } from '../../../basics/result';
import { quote, readNumber } from '../../../text/values';
import { TERMS } from '../rules/terms';
import { isSameElement, TRAITS, type Affinity } from '../rules/traits';

export const isShare = (text: string): boolean => /%\s*$/.test(text);

export function readPercent(typed: string, subject: string, least: number, most: number): Result<number> {
  const text = typed.replace(/\s*%\s*$/, '').trim();
  const fraction = Number(text.replace(',', '.'));
  // Where 2% is out of range, a bare 2 is taken to mean "twice".
  const isFactor = !isShare(typed) && fraction >= 1 && fraction < least && fraction * 100 <= most;
  const isFraction = /^[01]?[.,]\d+$/.test(text) || isFactor;
  return isFraction
    ? failure(
        `${subject} is ${quote(typed)}, but it is counted out of 100. Did you mean ${Math.round(fraction * 100)}%?`,
      )
    : readNumber(text, subject, least, most);
}

export function readElement(typed: string, subject: string): Result<string> {
  const text = typed.normalize('NFC').trim();
  return /^[^\p{C},:{}[\]]+$/u.test(text) && text.length <= TERMS.element.bounds[1]
    ? success(text)
    : failure(`${subject} is ${quote(typed)}, but it must be one word, such as fire.`);
}

/** "fire: 200%, ice 50" as pairs of texts. A comma between digits is a decimal one. */
export const pairsIn = (text: string): [element: string, share: string][] =>
  text
    .replace(/^\s*{|}\s*$/g, '')
    .split(/,(?!\d)/)
    .filter((part) => part.trim() !== '')
    .map((part) => {
      const [, element = part, share = ''] =
        /^(.*?):(.*)$/.exec(part) ?? /^(.*\S)\s+(\d.*)$/.exec(part) ?? [];
      return [element.trim(), share.trim()];
    });

/** "2x" and "×0.5" as percentages. Anything else stays as it is. */
function fromFactor(typed: string): string {
  const factor = /^[x×]|[x×]$/i.test(typed) ? Number(typed.replace(/[x×]/i, '').replace(',', '.')) : NaN;
  return factor > 0 ? `${Math.round(factor * 1e6) / 1e4}%` : typed;
}

export function readAffinities(text: string, owner: string): Result<Affinity[]> {
  const takes: Affinity[] = [];
  for (const [word, typed] of pairsIn(text)) {
    if (typed === '')
      return failure(`Say how much of ${quote(word)} ${owner} takes, as in { fire: 200%, ice: 50% }.`);
    const element = readElement(word, `An element that ${owner} takes`);
    if (!element.ok) return element;
    const share = readPercent(
      fromFactor(typed),
      `The share of ${element.value} that ${owner} takes`,
      ...TRAITS.takes.bounds,
    );
    if (!share.ok) return share;
    if (takes.some((each) => isSameElement(each.element, element.value)))
      return failure(`${owner} takes ${element.value} twice. Keep one.`);
    takes.push({ element: element.value, share: share.value });
  }
  return success(takes);
}
