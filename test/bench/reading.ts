import { readScenario } from '#engine';
import { compare, ms, timeTogether } from './measure';

const MEBIBYTE = 2 ** 20;

/** A start, then a piece repeated up to the size. */
const SHAPES: Record<string, [start: string, piece: string]> = {
  'one word': ['', 'a'],
  spaces: ['x', ' '],
  digits: ['', '7'],
  'line ends': ['x', '\n'],
  quotes: ['', '" '],
  commas: ['name,hp,atk,def\nx', ','],
  'words on one line': ['', 'ab '],
  'numbers on one line': ['x ', '1 '],
  'a word a line': ['', 'ab\n'],
  'a roster': ['', `${'Long name '.repeat(10)}5 1 1\n`],
  'a CSV roster': ['name,hp,atk,def,notes\n', `Orc,5,1,1,"${'a note, '.repeat(12)}"\n`],
};

/** Linear time would make four times the bytes cost four times as much; quadratic, sixteen. */
export function reading() {
  for (const [name, [start, piece]] of Object.entries(SHAPES)) {
    const bytes = (size: number) => Buffer.from(start + piece.repeat((size - start.length) / piece.length));
    const [quarter, whole] = [bytes(MEBIBYTE / 4), bytes(MEBIBYTE)];
    const [small, large] = timeTogether(5, [
      () => readScenario(quarter, 'monsters.txt'),
      () => readScenario(whole, 'monsters.txt'),
    ]);
    compare(`${name}, 1 MiB ÷ 256 KiB`, `${ms(large)} ÷ ${ms(small)}`, large / small, { atMost: 6 });
  }
}
