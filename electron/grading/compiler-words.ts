/** What a compiler says, cut down to what a beginner can act on. Both compilers are given the sources in a folder called src. */

import { failure, groupedBy, type Failure } from '#engine/basics';
import type { ProgramRemark, SourceLine } from '#engine/grading';

const PLACE = /^src\/(.+?):(\d+)(?::\d+)?:/m;
const LONGEST = 600;
const MOST_ERRORS = 5;

const tidy = (words: string): string =>
  words.replace(/(?<![\w/])src\/|[^\P{Cc}\n\t]/gu, '').slice(0, LONGEST);

function placeIn(words: string): SourceLine[] {
  const [, file, line] = PLACE.exec(words) ?? [];
  return file ? [{ file, line: Number(line) }] : [];
}

const IS_ERROR =
  /\berror: (?!too many errors|linker command|ld returned)|undefined reference|multiple definition/;

/** The first error of each line that has any. `hint` may add to the very first, given its line of source. */
export function buildFailure(
  said: string,
  files: Readonly<Record<string, string>>,
  hint?: (source: string) => string | undefined,
): Failure & { where: SourceLine[] } {
  const lines = said.split('\n');
  const starts = lines.flatMap((line, at) => (IS_ERROR.test(line) ? at : []));
  const errors = (starts.length > 0 ? starts : [0]).map((at, nth) => {
    // An error inside the library is traced to the student's line: Clang does so after it, and g++ before.
    const [place] = placeIn(
      [...lines.slice(at, starts[nth + 1]), ...lines.slice(0, at).reverse()].join('\n'),
    );
    const words = (lines[at] ?? '').replace(
      /^.*?\berror: (?:\S+\.o: )?|^.*?(?=undefined reference)| \[-W.*\]$/g,
      '',
    );
    return { place, words, lead: place ? `${place.file}:${place.line}: error: ` : '' };
  });
  const distinct = [...groupedBy(errors, ({ lead, words }) => lead || words).values()]
    .flatMap(([first]) => first ?? [])
    .slice(0, MOST_ERRORS);
  const told = distinct.map(({ place, words, lead }, at) => {
    const source = (place && files[place.file]?.split('\n')[place.line - 1]?.trim()) ?? '';
    const advice = (at === 0 && hint?.(source)) || '';
    return {
      lines: [lead + words, source && `    ${source}`, advice],
      where: place ? [{ ...place, role: tidy(`${words}\n${advice}`).trim() }] : [],
    };
  });
  const parts = ['It did not build.', ...told.flatMap(({ lines }) => lines)].filter(Boolean);
  return { ...failure(parts.map(tidy).join('\n')), where: told.flatMap(({ where }) => where) };
}

export const warningsIn = (said: string): ProgramRemark[] =>
  [...new Set(said.match(/^src\/.+?: warning: .*/gm))].slice(0, 10).map((line) => ({
    message: `The compiler warns: ${tidy(line.replace(/^.*?: warning: | \[-W.*\]$/g, ''))}.`,
    where: placeIn(line),
  }));
