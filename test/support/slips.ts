/** One-line slips of the kinds that beginners make, to plant in a correct program. */

import { seededDice } from '#engine/battle';

export interface Slip {
  /** From 1. */
  line: number;
  was: string;
  now: string;
  source: string;
}

/** Parts of names that stand for the two fighters, or for the two ends of a range. */
const OPPOSITES = [
  '1/2',
  'me/you',
  'me/foe',
  'hero/monster',
  'hero/enemy',
  'player/enemy',
  'attacker/defender',
  'attacker/target',
  'min/max',
  'low/high',
  'lo/hi',
]
  .map((pair) => pair.split('/'))
  .flatMap((pair) => [pair, pair.map((word) => word[0]!.toUpperCase() + word.slice(1))])
  .flatMap((pair) => [pair, pair.toReversed()]);

const OPERATORS: Record<string, string[]> = {
  '<': ['<='],
  '<=': ['<'],
  '>': ['>='],
  '>=': ['>'],
  '==': ['!='],
  '!=': ['=='],
  '&&': ['||'],
  '||': ['&&'],
  '+=': ['-=', '='],
  '-=': ['+=', '='],
};

/** A line with its strings, comments and directives blanked out. */
const codeIn = (line: string) =>
  line.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\/\/.*|^\s*#.*/g, ({ length }) => '\0'.repeat(length));

export function slipsIn(source: string, count: number, seed = 1): Slip[] {
  const lines = source.split('\n');
  const names = new Set(lines.flatMap((line) => codeIn(line).match(/\b[A-Za-z_]\w*/g) ?? []));
  const kinds: [RegExp, (found: string) => string[]][] = [
    [/(?<= )[<>]=?(?= )|[=!+-]=|&&|\|\|/g, (operator) => OPERATORS[operator]!],
    [/(?<![\w.])[0-4](?![\w.])/g, (digit) => [String(Number(digit) + 1)]],
    [
      /\b[A-Za-z_]\w*/g,
      (name) =>
        [...new Set(OPPOSITES.map(([from, to]) => name.replace(from!, to!)))].filter(
          (other) => other !== name && names.has(other),
        ),
    ],
    [/<< [\w.[\]>-]+ (?=<<)/g, () => ['']],
    [
      /(?<=^\s+)(?!return|for|do|\}|else|case|default|(const )?(int|string|bool|char|double|[io]fstream)\b)\S[^{}]*;(?=\s*$)/g,
      () => [';'],
    ],
  ];
  const dice = seededDice(seed);
  return lines
    .flatMap((was, at) =>
      kinds.flatMap(([pattern, othersFor]) =>
        [...codeIn(was).matchAll(pattern)].flatMap(({ 0: found, index }) =>
          othersFor(found).map((other) => ({
            at,
            now: was.slice(0, index) + other + was.slice(index + found.length),
            order: dice.roll({ min: 0, max: 1e9 }),
          })),
        ),
      ),
    )
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ at, now }) => ({
      line: at + 1,
      was: lines[at]!.trim(),
      now: now.trim(),
      source: lines.with(at, now).join('\n'),
    }));
}
