/** What a compiler says, cut down to what a beginner can act on. Both compilers are given the sources in a folder called src. */

import { failure, type Failure } from '#engine/basics';
import type { ProgramRemark, SourceLine } from '#engine/grading';

const PLACE = /^src\/(.+?):(\d+)(?::\d+)?:/m;
const LONGEST = 600;

const tidy = (words: string): string =>
  words.replace(/(?<![\w/])src\/|[^\P{Cc}\n\t]/gu, '').slice(0, LONGEST);

function placeIn(words: string): SourceLine[] {
  const [, file, line] = PLACE.exec(words) ?? [];
  return file ? [{ file, line: Number(line) }] : [];
}

/** Only the first error is given, since the rest mostly follow from it. `hint` may add to it, given its line of source. */
export function buildFailure(
  said: string,
  files: Readonly<Record<string, string>>,
  hint?: (source: string) => string | undefined,
): Failure & { where: SourceLine[] } {
  const lines = said.split('\n');
  const at = Math.max(
    0,
    lines.findIndex((line) => /\berror: |undefined reference|multiple definition/.test(line)),
  );
  // An error inside the library is traced to the student's line: Clang does so after it, and g++ before.
  const where = placeIn([...lines.slice(at), ...lines.slice(0, at).reverse()].join('\n'));
  const words = (lines[at] ?? '').replace(/^.*?\berror: (?:\S+\.o: )?|^.*?(?=undefined reference)/, '');
  const [place] = where;
  const source = (place && files[place.file]?.split('\n')[place.line - 1]?.trim()) ?? '';
  const parts = [
    'It did not build.',
    place ? `${place.file}:${place.line}: error: ${words}` : words,
    source && `    ${source}`,
    hint?.(source),
  ];
  return { ...failure(parts.flatMap((part) => (part ? tidy(part) : [])).join('\n')), where };
}

export const warningsIn = (said: string): ProgramRemark[] =>
  [...new Set(said.match(/^src\/.+?: warning: .*/gm))].slice(0, 10).map((line) => ({
    message: `The compiler warns: ${tidy(line.replace(/^.*?: warning: | \[-W.*\]$/g, ''))}.`,
    where: placeIn(line),
  }));
