import { labelToName } from '@exodus/bytes/encoding.js';
import { gameOf, type Draft, type GameName, type Scenario } from '../games/table';
import { LIMITS } from '../basics/limits';
import { cellsIn, hasPlace } from '../text/cells';
import { decodeFile, type TextFormat } from '../text/decode';
import { describeBinary, NOT_TEXT } from '../text/foreign';
import { leftovers, wordsIn } from '../text/loss';
import type { ColumnChoice, Remark } from '../text/report';
import { parseText, unread, type ParsedText, type Unread } from './parse';

interface Extras {
  /** The file holds more than its scenario: comments, a title, other columns. */
  readonly hasExtras: boolean;
  /** The features of the file that would trip a plain C++ program written for the exercise. */
  readonly pitfalls: readonly string[];
  readonly saving?: TextFormat;
}

export type Refused = Unread & Extras;
export type Reading = ParsedText & Extras;

/** The refusal of a file as a whole. */
export const refusal = (message: string, text = ''): Refused => ({
  ...unread(message, text),
  hasExtras: true,
  pitfalls: [],
});

function noteEncoding(text: string, { encoding }: TextFormat): Remark[] {
  const message = !encoding.startsWith('utf')
    ? `The file is not UTF-8, so it was read as ${labelToName(encoding)?.replace('windows', 'Windows') ?? encoding}. If a name looks wrong, save it as UTF-8.`
    : text.includes('�') && 'Some letters could not be read, and show as “�”. Type them afresh.';
  return message ? [{ kind: 'assumed', line: null, message }] : [];
}

/** A student's program reads one word after another with `>>`, and expects each to be the next value. */
function pitfallsOf(
  scenario: Scenario,
  draft: Draft,
  text: string,
  rest: string[],
  saving: TextFormat,
): string[] {
  const { plain } = gameOf(scenario).format;
  if (!plain) return [];
  const cells = cellsIn(draft).filter(hasPlace);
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
      'count' in draft || others.some((each) => wordsIn(each).length > 0),
    'ranges typed like 5-25': rest.some(isRange),
    'commas, quotes or other punctuation':
      isOddlyTyped || /\u00a0/.test(text) || others.some((each) => /^\W+$/.test(each)),
  };
  return [
    ...Object.entries(found).flatMap(([pitfall, isFound]) => (isFound ? pitfall : [])),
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
  const binary = describeBinary(bytes);
  if (binary) return refusal(binary);
  if (bytes.length > LIMITS.fileBytes)
    return refusal('The file is larger than 1 MiB, the most that Riposte reads.');
  const { text, saving } = decodeFile(bytes);
  if (text.includes('\0')) return refusal(NOT_TEXT);

  const parsed = parseText(text, fileName, { game, columns });
  const notices = [...(parsed.draft ? noteEncoding(text, saving) : []), ...parsed.notices];
  const rest = parsed.draft && leftovers(text, cellsIn(parsed.draft)).filter(Boolean);
  const pitfalls = parsed.ok && rest ? pitfallsOf(parsed.scenario, parsed.draft, text, rest, saving) : [];
  return {
    ...parsed,
    notices,
    saving,
    pitfalls,
    hasExtras: rest?.some((each) => wordsIn(each).length > 0) ?? true,
  };
}
