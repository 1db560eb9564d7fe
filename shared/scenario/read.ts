import { gameOf, type Draft, type GameName, type Scenario } from '../games';
import { cellsIn } from '../text/cells';
import { decode, type Saving } from '../text/decode';
import type { ColumnChoice } from '../text/report';
import { hasPlace, leftovers, saysSomething } from '../text/revise';
import { parseText, unread, type ParsedText, type Unread } from './parse';

interface Extras {
  /** The file holds more than its scenario: comments, a title, other columns. */
  readonly hasExtras: boolean;
  /** What in it would trip a plain program written for the exercise. */
  readonly pitfalls: readonly string[];
  readonly saving?: Saving;
}

export type Refused = Unread & Extras;
export type Reading = ParsedText & Extras;

/** The refusal of a file as a whole. */
export const refusal = (message: string, text = ''): Refused => ({
  ...unread(message, text),
  hasExtras: true,
  pitfalls: [],
});

const NOT_UTF_8 = {
  line: null,
  message: 'The file is not UTF-8, so it was read as Windows-1252. If a name looks wrong, save it as UTF-8.',
};

/** Such a program takes one word after another, and expects each to be the next value. */
function pitfallsOf(scenario: Scenario, draft: Draft, text: string, saving: Saving): string[] {
  const { plain } = gameOf(scenario);
  if (!plain) return [];
  const cells = cellsIn(draft).filter(hasPlace);
  const rest = leftovers(text, cells).map((each) => each.text);
  const isComment = (each: string): boolean => /(?:^|\s)(?:#|\/\/)/.test(each);
  const isRange = (each: string): boolean => /^(?:(?:[-–—~]|\.\.|to)\s*)+$/.test(each);
  const others = rest.filter((each) => !isComment(each) && !isRange(each));
  const isOddlyTyped = cells.some(
    (cell) => cell.to - cell.from !== cell.text.length || /^[+\d０-９]+[.,][\d,]*$|[０-９]/.test(cell.text),
  );
  const found = {
    'a byte order mark or UTF-16': saving.hasMark || saving.encoding.includes('16'),
    comments: rest.some(isComment),
    'a header, title, count or other columns':
      'count' in draft || others.some((each) => saysSomething({ text: each })),
    'ranges typed like 5-25': rest.some(isRange),
    'commas, quotes or other punctuation':
      isOddlyTyped || /\u00a0/.test(text) || others.some((each) => /^\W+$/.test(each)),
  };
  return [
    ...Object.keys(found).filter((pitfall) => found[pitfall as keyof typeof found]),
    ...plain.pitfalls(scenario),
  ];
}

/** Reads a scenario file. It never throws. `game` and `columns` are the user's word, if they gave one. */
export function readScenario(
  bytes: Uint8Array,
  fileName: string,
  game?: GameName,
  columns?: ColumnChoice,
): Reading {
  const decoded = decode(bytes);
  if (!decoded.ok) return refusal(decoded.reason);
  const { text, saving } = decoded.value;

  const parsed = parseText(text, fileName, { game, columns });
  const isGuessed = saving.encoding === 'windows-1252' && parsed.draft !== null;
  return {
    ...parsed,
    notices: isGuessed ? [NOT_UTF_8, ...parsed.notices] : parsed.notices,
    hasExtras: !parsed.draft || leftovers(text, cellsIn(parsed.draft)).some(saysSomething),
    pitfalls: parsed.ok ? pitfallsOf(parsed.scenario, parsed.draft, text, saving) : [],
    saving,
  };
}
