/**
 * Writes scenarios as untidily as people do, without the engine's writers. The layout follows from the seed alone, so
 * the same seed with one value changed gives the file that saving that change should give.
 */

import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export type Values = Record<string, string>;

/** Every comment is unlike the others, so that a lost one can be told. */
export const COMMENT = /remark\d+/g;

export function randomFrom(seed: number) {
  const random = xoroshiro128plus(seed);
  random.jump();
  const pick = <T>(...choices: T[]) => choices[uniformInt(random, 0, choices.length - 1)]!;
  let comments = 0;
  const comment = () => `# remark${++comments}`;
  return {
    pick,
    beside: () => pick('', '', ` ${comment()}`, `   ${comment()}`),
    above: (indent = '') => pick('', '', '', '\n', `${indent}${comment()}\n`, `\n${comment()}\n`),
  };
}

export function untidyDuelSkirmish(seed: number, [first, second, ...ranges]: Values[]) {
  const { pick, beside, above } = randomFrom(seed);
  const gap = pick(' ', '\t', '   ', ', ', ';');
  const quoted = (text: string) => pick(text, text, `"${text}"`);
  return [
    pick('', `Name${gap}HP${gap}Spell\n`),
    ...[first!, second!].map(
      ({ name, hp, ability }) => `${above()}${pick('', '  ')}${[quoted(name!), hp, ability].join(gap)}\n`,
    ),
    ...ranges.map(
      ({ min, max }) => `${above()}${min}${pick(gap, '-', ' to ')}${max}${beside()}${pick('\n', ' \n')}`,
    ),
    above(),
  ].join('');
}

export function untidyRoster(seed: number, monsters: Values[]) {
  const { pick, beside, above } = randomFrom(seed);
  const gap = pick(' ', '  ', '\t', ',', ', ', ';');
  const hasHeader = pick(true, false);
  const columns = !hasHeader
    ? ['name', 'hp', 'attack', 'defense']
    : pick(
        ['name', 'hp', 'attack', 'defense'],
        ['id', 'name', 'defense', 'hp', 'attack'],
        ['hp', 'attack', 'name', 'defense', 'notes'],
      );
  const notes = (at: number) =>
    /[,;]/.test(gap) ? pick(`note${at}`, `"note${at}, ""so""\nit goes"`) : `note${at}`;
  const rows = monsters.map((monster, at) => {
    const cells: Values = { ...monster, id: `id${at}`, notes: notes(at) };
    return `${above()}${columns.map((column) => cells[column]).join(gap)}${columns.at(-1) === 'notes' ? '' : beside()}\n`;
  });
  const sum = (column: string) =>
    column in monsters[0]! ? monsters.reduce((total, each) => total + Number(each[column]), 0) : '-';
  const totals =
    hasHeader && pick(true, false, false)
      ? `${columns.map((column) => (column === 'name' ? 'Total' : sum(column))).join(gap)}\n`
      : '';
  const top = hasHeader
    ? `${pick('', 'My bestiary\n')}${columns.join(gap)}\n`
    : pick('', `${monsters.length}\n`);
  return (above() + top + rows.join('') + totals).replace(/\n$/, pick('\n', '', '\n\n'));
}

export interface ArenaValues {
  top: Values;
  fighters: { own: Values; moves: Values[] }[];
}

export function untidyArena(seed: number, { top, fighters }: ArenaValues) {
  const { pick, beside, above } = randomFrom(seed);
  const style = pick('block', 'block', 'shared', 'json');
  if (style === 'json') {
    const typed = (values: Values) =>
      Object.fromEntries(
        Object.entries(values).map(([key, text]) => [
          key,
          /^(?:\d+|true)$/.test(text) ? JSON.parse(text) : text,
        ]),
      );
    const json = {
      ...top,
      fighters: fighters.map(({ own, moves }) => ({ ...typed(own), moves: moves.map(typed) })),
    };
    return JSON.stringify(json, null, pick<string | number>(0, 2, 4, '\t')) + pick('', '\n');
  }

  const pair = ([key, text]: [string, string]) => {
    const [min, max] = text.split('-');
    const value = max
      ? pick(text, `${min} to ${max}`, `[${min}, ${max}]`, `"${text}"`)
      : key === 'name'
        ? pick(text, `"${text}"`, `'${text}'`)
        : text;
    return `${pick(key, key, key.toUpperCase())}:${pick(' ', ' ', '   ')}${value}`;
  };
  const block = (values: Values, dash: string) =>
    Object.entries(values)
      .map((entry, at) => `${above()}${at === 0 ? dash : ' '.repeat(dash.length)}${pair(entry)}${beside()}\n`)
      .join('');
  const flow = (values: Values) =>
    pick('{ $ }', '{$}').replace('$', Object.entries(values).map(pair).join(', '));
  const dash = pick('', ' ', '  ', '    ') + pick('- ', '-   ');
  const inner = ' '.repeat(dash.length);
  const moveDash = `${inner}${pick('', '  ', '     ')}- `;

  const written = fighters.map(({ own, moves }, side) => {
    const list = pick('block', 'block', 'lined', 'inline');
    const shared = (at: number) => (style === 'shared' && at === 0 ? ['&first ', '*first'][side]! : '');
    const flowed = (move: Values, at: number) =>
      shared(at) === '*first' ? shared(at) : shared(at) + flow(move);
    const items = {
      block: () =>
        `${beside()}\n${moves.map((move, at) => (!shared(at) && pick(true, false) ? block(move, moveDash) : `${above(inner)}${moveDash}${flowed(move, at)}${beside()}\n`)).join('')}`,
      lined: () =>
        ` [\n${moves.map((move, at) => `${inner}  ${flowed(move, at)}${at < moves.length - 1 ? ',' : pick(',', '')}${beside()}\n`).join('')}${inner} ]\n`,
      inline: () => ` [${moves.map(flowed).join(', ')}]${beside()}\n`,
    }[list]!;
    return `${block(own, dash)}${inner}moves:${items()}`;
  });
  return `${pick('', '---\n')}${block(top, '')}fighters:${beside()}\n${written.join('')}${above()}`;
}

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** Some encoding and line ends, which may be mixed. */
export function untidyBytes(seed: number, text: string): Buffer {
  const { pick } = randomFrom(seed + 1);
  const encode = pick<(text: string) => Uint8Array>(
    Buffer.from,
    (each) => Buffer.from(`\ufeff${each}`),
    utf16,
    (each) => utf16(each).swap16(),
    windows1252fromString,
  );
  const ends = pick(['\n'], ['\r\n'], ['\r'], ['\n', '\r\n']);
  return Buffer.from(encode(text.replaceAll('\n', () => pick(...ends))));
}
