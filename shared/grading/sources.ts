/** Telling a student's program from all else that lies in their folder. Paths are relative, with forward slashes. */

const UNIT = /\.(?:cpp|cc|cxx|c\+\+)(?:\.txt)?$/i;
const HEADER = /\.(?:h|hpp|hh|hxx|inl|inc|tpp)(?:\.txt)?$/i;
/** What editors, build tools and systems keep among a person's own files. */
const CLUTTER =
  /(?:^|\/)(?:\.[^./][^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(?:\/|$)|(?:^|\/)(?:CMakeFiles|cmake-build[^/]*|build|DerivedData|node_modules)\//;
const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)"([^"\n]+)"/gm;
const LIBRARY = /^([ \t]*#[ \t]*include[ \t]*)<([^>\n]+)>/gm;
const COMMENT_OR_TEXT =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|\bR"(\w*)\([^]*?\)\1"|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;

/** A source with its comments blanked, and the insides of its strings. Everything keeps its place. */
const codeOf = (text: string): string =>
  text.replace(COMMENT_OR_TEXT, (found) =>
    found.replace(found.startsWith('/') ? /./g : /(?<!^).(?!$)/g, ' '),
  );

/** Changes what a pattern finds in the code of a source, and not in its comments or strings. */
export function inCode(text: string, pattern: RegExp, change: (found: string) => string): string {
  const parts: string[] = [];
  let from = 0;
  for (const { index, 0: found } of codeOf(text).matchAll(pattern)) {
    parts.push(text.slice(from, index), change(found));
    from = index + found.length;
  }
  return parts.join('') + text.slice(from);
}

const nameOf = (path: string): string => path.replace(/^.*[\\/]/s, '');

/** A name without what Windows, Notepad, a browser or a course site may have done to it. */
const keyOf = (path: string): string =>
  nameOf(path)
    .toLowerCase()
    .replace(/(?:-\d+| ?\(\d+\))?(\.[\w+]+?)(?:\.txt)?$/, '$1');

/** Of several files that would do, the one whose folder has most in common with `from`, and least besides. */
function nearest(paths: readonly string[], from: string): string | undefined {
  const own = from.split('/');
  const distance = (path: string): number => {
    const parts = path.split('/');
    return parts.length / 100 - parts.findIndex((part, at) => part !== own[at] || at === parts.length - 1);
  };
  return paths.toSorted((a, b) => distance(a) - distance(b))[0];
}

function included(paths: readonly string[], from: string, name: string): string | undefined {
  const exact = paths.filter((path) => nameOf(path) === nameOf(name));
  return nearest(exact.length > 0 ? exact : paths.filter((path) => keyOf(path) === keyOf(name)), from);
}

/** Without the signs that Windows forbids in a name, some of which would end an include too. */
const safe = (path: string): string => path.replace(/["*:<>?\\|]/g, '_');

const includesOf = (text: string): string[] => Array.from(text.matchAll(INCLUDE), ([, , name = '']) => name);

const hasMain = (text: string): boolean => /(?<![\w.:>])main\s*\(/.test(codeOf(text));

/** A file with a `main`. */
export interface Program {
  readonly main: string;
  /** The ways to build it: with the files that may go with it, and alone. */
  readonly builds: readonly (readonly string[])[];
  readonly namesInput: boolean;
}

export interface Project {
  /** Sources by path. */
  readonly files: Readonly<Record<string, string>>;
  readonly programs: readonly Program[];
  /** The names of the text files that the sources mention. */
  readonly fileNames: readonly string[];
}

/** The likeliest program comes first: the one whose own file opens the game's `input`. One that was `picked` stands alone. */
function projectOf(sources: ReadonlyMap<string, string>, input: string, picked?: string): Project {
  const paths = [...sources.keys()];
  const textOf = (path: string): string => sources.get(path) ?? '';
  const pulledIn = new Set(
    paths.flatMap((path) => includesOf(textOf(path)).map((name) => included(paths, path, name))),
  );
  const units = paths.filter((path) => UNIT.test(path));
  const helpers = units.filter((path) => !hasMain(textOf(path)) && !pulledIn.has(path));
  const rank = (path: string): number =>
    Number(textOf(path).includes(input)) * 2 + Number(keyOf(path).startsWith('main.')) - path.length / 1000;
  const mains = units.filter((path) => hasMain(textOf(path))).sort((a, b) => rank(b) - rank(a));
  const withHelpers = (main: string): string[] => [
    main,
    ...helpers.filter((path) => path === included(helpers, main, path)),
  ];

  // Each include is pointed at its file from the top, since only some systems forgive a wrong case or folder.
  const pointed = (path: string): string =>
    textOf(path)
      .replace(INCLUDE, (line, lead: string, name: string) => {
        const file = included(paths, path, name);
        return file ? `${lead}"${safe(file)}"` : line;
      })
      .replace(LIBRARY, (line, lead: string, name: string) =>
        included(paths, path, name) ? line : `${lead}<${name.toLowerCase().replaceAll('\\', '/')}>`,
      );
  // A copy is the same program: the same main, with the same files of each name nearest to it.
  const others = paths.filter((path) => !mains.includes(path));
  const contentOf = (main: string): string =>
    JSON.stringify([
      textOf(main),
      ...others
        .filter((path) => path === included(others, main, path))
        .map(textOf)
        .sort(),
    ]).replace(/(?:\\r)?\\n/g, '\n');
  const distinct = [...new Map(mains.toReversed().map((main) => [contentOf(main), main])).values()];
  const programOf = (main: string, builds: string[][]): Program => ({
    main: safe(main),
    builds: builds.map((build) => build.map(safe)),
    namesInput: textOf(main).includes(input),
  });
  return {
    files: Object.fromEntries(paths.map((path) => [safe(path), pointed(path)])),
    programs:
      mains.length === 0
        ? [programOf(units[0] ?? '', [units])]
        : mains
            .filter((main) => (picked === undefined ? distinct.includes(main) : main === picked))
            // The files beside a `main` may be old work or another exercise, so it is also tried alone.
            .map((main) => programOf(main, helpers.length > 0 ? [withHelpers(main), [main]] : [[main]])),
    fileNames: paths.flatMap((path) =>
      Array.from(textOf(path).matchAll(/"([^"\n]{1,200}\.(?:txt|dat|csv))"/g), ([, name = '']) =>
        name.replaceAll('\\\\', '\\'),
      ),
    ),
  };
}

/** Each header that a source includes, whichever brackets it is in. */
function librariesIn(text: string): { name: string; line: number }[] {
  const code = codeOf(text).split('\n');
  return text.split('\n').flatMap((line, at) => {
    const name = /^\s*#\s*include/.test(code[at] ?? '') && /include\s*[<"]([^>"]+)/.exec(line)?.[1];
    return name ? { name, line: at + 1 } : [];
  });
}

/** The project's files that are among `units`, or that those include. */
function partsOf(files: Project['files'], units: readonly string[]): Project['files'] {
  const paths = Object.keys(files);
  const parts = new Set(units);
  for (const path of parts)
    for (const { name } of librariesIn(files[path] ?? ''))
      parts.add(paths.includes(name) ? name : (included(paths, path, name) ?? path));
  return Object.fromEntries([...parts].map((path) => [path, files[path] ?? '']));
}

export const SOURCES = {
  codeOf,
  librariesIn,
  partsOf,
  isZip: (path: string): boolean => /\.zip$/i.test(path),
  isUnit: (path: string): boolean => UNIT.test(path),
  isSource: (path: string): boolean => UNIT.test(path) || HEADER.test(path),
  hasMain,
  isClutter: (path: string): boolean => CLUTTER.test(path),

  /** The files, among those beside a source, that it includes, and the sources that go with those headers. */
  wantedBy: (text: string, paths: readonly string[]): string[] =>
    includesOf(text)
      .flatMap((name) => [name, name.replace(HEADER, '.cpp')])
      .flatMap((name) => included(paths, '', name) ?? []),

  projectOf,
};
