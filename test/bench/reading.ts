import { execFileSync } from 'node:child_process';
import { readScenario } from '#engine/files';
import { compare, ms, timeTogether } from './measure';

const MEBIBYTE = 2 ** 20;

/** A start, then a piece repeated up to the size. The first is the valid roster that the others are held to. */
const SHAPES: Record<string, [start: string, piece: string]> = {
  'a valid roster': ['', `${'Long name '.repeat(10)}5 1 1\n`],
  'a CSV roster': ['name,hp,atk,def,notes\n', `Orc,5,1,1,"${'a note, '.repeat(12)}"\n`],
  'a wide CSV roster': [`name,hp,atk,def${',x'.repeat(49)}\n`, `Orc,5,1,1${',7'.repeat(49)}\n`],
  'one word': ['', 'a'],
  spaces: ['x', ' '],
  digits: ['', '7'],
  'line ends': ['x', '\n'],
  quotes: ['', '" '],
  'quoted commas': ['', '",",'],
  'quoted commas, a line each': ['', '",",\n'],
  commas: ['name,hp,atk,def\nx', ','],
  'words on one line': ['', 'ab '],
  'numbers on one line': ['', '1 '],
  'a name and numbers': ['x ', '1 '],
  'a name and numbers, with commas': ['x,', '1,'],
  'monsters on one line': ['', 'a 1 1 1 '],
  'a word a line': ['', 'ab\n'],
  'a number a line': ['x\n', '1\n'],
  'too many monsters': ['', 'a 1 1 1\n'],
  'too many rows': ['', 'a,1,1,1\n'],
  'rows of numbers': ['', `a ${'1 '.repeat(60)}\n`],
  'faulty rows': ['name,hp,atk,def\n', `${'Orc '.repeat(25)},x,,-1\n`],
  'a roster and words': ['a 1 1 1\n'.repeat(300), `${'a '.repeat(20)}\n`],
  comments: ['a 1 1 1\n', '#\n'],
  'monsters in comments': ['a 1 1 1\n', '# a 1 1 1\n'],
  'YAML moves': ['fighters:\n- name: a\n  moves:\n', '  - { name: a, damage: 1 }\n'],
  'YAML comments': ['fighters:\n- name: a\n', '#\n'],
  'YAML brackets': ['name: a\nfighters: ', '['],
};

function timeShapes() {
  const bytesOf = ([start, piece]: [string, string]) =>
    Buffer.from(start + piece.repeat((MEBIBYTE - start.length) / piece.length));
  const [valid, ...others] = Object.entries(SHAPES).map(([name, shape]) => ({ name, bytes: bytesOf(shape) }));
  if (!readScenario(valid!.bytes, 'monsters.txt').ok) throw new Error('The valid roster was refused.');
  for (const { name, bytes } of others) {
    const [usual, time] = timeTogether(5, [
      () => readScenario(valid!.bytes, 'monsters.txt'),
      () => readScenario(bytes, 'monsters.txt'),
    ]);
    compare(`${name} ÷ ${valid!.name}`, `${ms(time)} ÷ ${ms(usual)}`, time / usual, { atMost: 2 });
  }
}

/** In a process of its own, whose heap is capped. */
export const reading = () =>
  execFileSync(process.execPath, ['--max-old-space-size=256', '--import', 'tsx', import.meta.filename], {
    stdio: 'inherit',
  });

if (process.argv[1] === import.meta.filename) timeShapes();
