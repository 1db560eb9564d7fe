/** The inner loop. It is WebAssembly for the sake of vector instructions, which take two cells at once. */

import {
  asLongAs,
  assemble,
  either,
  f64x2,
  i32,
  i32x4,
  set,
  v128,
  when,
  type Code,
  type Memory,
} from '../../../odds/wasm';

/**
 * Takes one run's share from what is left of a move's certainty, for each cell i from `from` up to `to`:
 *
 *   chance = table[entering]                                       if `sums` is −1, for one roll
 *            table[entering] + table[leaving]                      if it is −2, for two
 *            lines[sums + i] += table[entering] − table[leaving]   otherwise, for a window
 *   rest   = lines[left + i] − weight × chance
 *   lines[out + i] = rest                                          if `rival` is −1
 *   table[out + i] = min(rest, table[rival + i])                   otherwise, to settle the move
 *
 * `table` is the memory as whole numbers, and `lines` the same as doubles. `entering` and `leaving` move on by their
 * steps from cell to cell. With `sums` at WATCHED it settles one roll, and gives about the largest change that it made.
 * Only a knot asks for that: to read a page before its first write makes the system map it twice.
 */
// prettier-ignore
export type Paint = (left: number, rival: number, out: number, weight: number, sums: number, entering: number, enteringStep: number, leaving: number, leavingStep: number, from: number, to: number) => number;

export const WATCHED = -3;

type Rolls = 'one' | 'watched' | 'two' | 'window';

export const painterFor: (memory: Memory) => Paint = assemble(
  // prettier-ignore
  { left: 'i32', rival: 'i32', out: 'i32', weight: 'f64', sums: 'i32', entering: 'i32', enteringStep: 'i32', leaving: 'i32', leavingStep: 'i32', i: 'i32', to: 'i32' },
  { weights: 'v128', chances: 'v128', least: 'v128', changes: 'v128' },
  ($) => {
    const plus = (value: Code, more: number): Code => i32.add(value, i32.of(more));
    const inTable = (index: Code): Code => i32.shiftLeft(index, i32.of(2));
    const row = (start: 'rival' | 'out'): Code => inTable(i32.add($(start), $('i')));
    const line = (start: 'left' | 'out' | 'sums'): Code =>
      i32.shiftLeft(i32.add($(start), $('i')), i32.of(3));

    /** One cell or two, `ahead` cells past cell i. */
    function work(cells: 1 | 2, ahead: number, rolls: Rolls, settles: boolean): Code[] {
      const wholes = (address: Code): Code => v128.load(cells === 1 ? 4 : 8, address, 4 * ahead);
      const doubles = (address: Code): Code => v128.load(cells === 1 ? 8 : 16, address, 8 * ahead);
      const keep = (address: Code, value: Code): Code =>
        v128.store(cells === 1 ? 8 : 16, address, 8 * ahead, value);

      const entering = wholes(inTable($('entering')));
      const leaving = wholes(inTable($('leaving')));
      const one = [set($('chances'), f64x2.from(entering))];
      const read = {
        one,
        watched: one,
        two: [set($('chances'), f64x2.from(i32x4.add(entering, leaving)))],
        window: [
          set($('chances'), f64x2.add(doubles(line('sums')), f64x2.from(i32x4.sub(entering, leaving)))),
          keep(line('sums'), $('chances')),
        ],
      }[rolls];
      const rest = f64x2.sub(doubles(line('left')), f64x2.mul($('chances'), $('weights')));
      if (!settles) return [...read, keep(line('out'), rest)];
      return [
        ...read,
        set($('least'), i32x4.min(i32x4.truncate(rest), wholes(row('rival')))),
        rolls !== 'watched'
          ? []
          : set($('changes'), v128.or($('changes'), i32x4.abs(i32x4.sub($('least'), wholes(row('out')))))),
        v128.store(cells === 1 ? 4 : 8, row('out'), 4 * ahead, $('least')),
      ];
    }

    // Places that lie side by side are taken eight at a time, then two. Any others, and a last one, go singly.
    const isEven = i32.and(i32.equals($('enteringStep'), i32.of(1)), i32.equals($('leavingStep'), i32.of(1)));
    const loop = (rolls: Rolls, settles: boolean): Code[] => [
      when(
        isEven,
        [[0, 2, 4, 6], [0]].map((aheads) =>
          asLongAs(i32.isBelow(plus($('i'), 2 * aheads.length - 1), $('to')), [
            ...aheads.flatMap((ahead) => work(2, ahead, rolls, settles)),
            ...(['i', 'entering', 'leaving'] as const).map((name) =>
              set($(name), plus($(name), 2 * aheads.length)),
            ),
          ]),
        ),
      ),
      asLongAs(i32.isBelow($('i'), $('to')), [
        ...work(1, 0, rolls, settles),
        set($('i'), plus($('i'), 1)),
        set($('entering'), i32.add($('entering'), $('enteringStep'))),
        set($('leaving'), i32.add($('leaving'), $('leavingStep'))),
      ]),
    ];
    const loops = (rolls: Rolls): Code[] => [
      either(plus($('rival'), 1), loop(rolls, true), loop(rolls, false)),
    ];
    return [
      set($('weights'), f64x2.splat($('weight'))),
      ...(['watched', 'two', 'one'] as const).reduce(
        (otherwise, rolls, at) => [either(plus($('sums'), -WATCHED - at), otherwise, loops(rolls))],
        loops('window'),
      ),
      i32.or(i32x4.lane(0, $('changes')), i32x4.lane(1, $('changes'))),
    ];
  },
);
