/** Where Clang is stricter than the compilers that students use, or the precompiled header more generous. */

import { inCode, SOURCES } from '#engine/grading';

type Sources = Readonly<Record<string, string>>;

const changed = (files: Sources, change: (text: string) => string): Sources =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));

/** The names that no compiler gives without their header, or one of the others listed after it. */
const DECLARED_IN: readonly [names: RegExp, ...headers: string[]][] = [
  [/\b(?:cin|cout|cerr)\b/, 'iostream'],
  [/\b[io]?fstream\b/, 'fstream'],
  [/\b(?:setw|setfill|setprecision)\b/, 'iomanip', 'filesystem', 'chrono'],
  [/\b[io]?stringstream\b/, 'sstream', 'iomanip', 'filesystem', 'chrono', 'regex', 'complex', 'thread'],
  [/\b(?:mt19937|random_device|default_random_engine|uniform_int_distribution)\b/, 'random'],
  [/\bthis_thread\b/, 'thread', 'future', 'mutex', 'condition_variable'],
  [/\bmap(?=\s*<)/, 'map', 'regex'],
  [/\bset(?=\s*<)/, 'set'],
];

const headersOf = (files: Sources): string[] =>
  Object.values(files).flatMap((text) => SOURCES.librariesIn(text).map(({ name }) => name));

/** The names that a unit uses without including their header. */
export function unincluded(files: Sources, unit: string): { name: string; header: string }[] {
  const parts = SOURCES.partsOf(files, [unit]);
  const code = Object.values(parts)
    .map(SOURCES.codeOf)
    .join('\n')
    .replace(/#\s*include.*/g, '');
  const included = headersOf(parts);
  return DECLARED_IN.flatMap(([names, header = '', ...others]) => {
    const name = names.exec(code)?.[0];
    const isThere = [header, ...others, 'bits/stdc++.h'].some((each) => included.includes(each));
    return name && !isThere ? { name, header } : [];
  });
}

/** <iostream> brings these in with every compiler, so a global of the same name builds with none. */
const ALWAYS_TAKEN = /^(?:min|max|swap|left|right|fixed|hex|dec|oct|endl|string|time|rand|exit|abs|system)$/;
const CLASH =
  /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)[^]*?^(?!src\/)(\S+):\d+:\d+: note: (?:candidate|previous)/;

/**
 * A global such as `count` or `random` clashes with whatever this library happens to declare, and with nothing in
 * another. Gives the sources with each such name changed, or nothing if the compiler's words tell of none.
 */
function withoutClashes(files: Sources, said: string): Sources | undefined {
  const included = headersOf(files);
  const names = said.split(/^(?=\S+: error: )/m).flatMap((error) => {
    const [, ambiguous, redefined, place = ''] = new RegExp(CLASH, 'm').exec(error) ?? [];
    const name = ambiguous ?? redefined;
    const isAskedFor = included.some((header) => place.includes(`/__${header}/`));
    return name && !isAskedFor && !ALWAYS_TAKEN.test(name) ? name : [];
  });
  const any = `(?:${names.join('|')})\\b`;
  const own = new RegExp(`(?<!std::|<)\\b(?!(?<=\\.|->)${any}\\s*\\()${any}`, 'g');
  return names.length > 0 ? changed(files, (text) => inCode(text, own, (name) => `${name}_`)) : undefined;
}

/**
 * What another compiler takes and no flag makes Clang take: the error that Clang gives, and the change to the text from
 * the start of that error's line. No line moves, so the lines that are reported stay the student's.
 */
const MENDS: readonly [error: RegExp, text: RegExp, mended: string][] = [
  [/'main' must return 'int'/, /\bvoid\b/, '_Pragma("clang diagnostic ignored \\"-Wreturn-mismatch\\"") int'],
  [/a type specifier is required/, /(?<=^[^\n]*)\bmain(?=\s*\()/, 'int main'],
  [/extra qualification on member/, /\b\w+\s*::\s*(?=(?:~?\w+|operator\s*\S+?)\s*\()/, ''],
  [
    /variable-sized object/,
    /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{+([^;]*?)\}+(\s*(?:,[^;{}]*)?;)/,
    '$1$2$4 RIPOSTE_FILL($1, $3)',
  ],
];

function withMends(files: Sources, said: string): Sources | undefined {
  const changes: Record<string, string> = {};
  for (const [, path = '', line, error = ''] of said.matchAll(/^src\/(.+?):(\d+):\d+: error: (.*)/gm)) {
    const [, text, mended = ''] = MENDS.find(([words]) => words.test(error)) ?? [];
    const lines = (changes[path] ?? files[path] ?? '').split('\n');
    const rest = lines.splice(Number(line) - 1).join('\n');
    if (text?.test(rest)) changes[path] = [...lines, rest.replace(text, mended)].join('\n');
  }
  return Object.keys(changes).length > 0 ? { ...files, ...changes } : undefined;
}

/** The sources, changed for an error that another compiler would not have given. Nothing, if Clang gave no such error. */
export const mended = (files: Sources, said: string): Sources | undefined =>
  withoutClashes(files, said) ?? withMends(files, said);
