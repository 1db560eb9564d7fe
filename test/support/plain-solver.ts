import type { Position } from '#engine/games';
import type { DuelSkirmish } from '#engine/games/duel-skirmish';

// Each sum walks one fighter's health: `start` is the cell for 0 health, and `step` the distance to the next.

function sumStrikes(table: Float64Array, start: number, step: number, hp: number, min: number, max: number) {
  let sum = 0;
  for (let roll = Math.max(min, 1); roll <= max; roll++) sum += table[start + Math.max(hp - roll, 0) * step]!;
  return sum;
}

function sumFights(table: Float64Array, start: number, step: number, hp: number, faces: number) {
  let sum = 0;
  for (let gap = 1; gap < faces; gap++) sum += (faces - gap) * table[start + Math.max(hp - gap, 0) * step]!;
  return sum;
}

function sumHeals(
  table: Float64Array,
  start: number,
  step: number,
  hp: number,
  full: number,
  min: number,
  max: number,
) {
  let sum = 0;
  for (let roll = min; roll <= max; roll++) sum += table[start + Math.min(hp + roll, full) * step]!;
  return sum;
}

/**
 * The fast solver's slow twin: it sums every outcome of every action, giving up a turn included, and settles
 * the cycle between a position's two movers by iteration. It shares no code with the engine.
 */
export function plainSolve(bout: DuelSkirmish) {
  const [fullA, fullB] = bout.fighters.map(({ hp }) => hp) as [number, number];
  const table = new Float64Array(32 * (fullA + 1) * (fullB + 1));
  const columns = fullB + 1;
  const grid = (p: number, q: number, mover: number) => ((p * 4 + q) * 2 + mover) * (fullA + 1) * columns;
  // Row 0 is the first fighter's death, and column 0 the second's.
  for (let cell = 0; cell < table.length; cell += columns) table[cell] = 1;

  // For each mover and action, the first fighter's chance is sure[k] + stall[k] × the other mover's value.
  const sure = new Float64Array(6);
  const stall = new Float64Array(6);

  function weigh(a: number, b: number, p: number, q: number, mover: number) {
    const next = grid(p, q, 1 - mover);
    const row = next + a * columns;
    const column = next + b;
    for (let action = 0; action < 3; action++) {
      const { min, max } = action === 0 ? bout.attack : action === 1 ? bout.ability : bout.potion;
      const faces = max - min + 1;
      let sum = 0;
      let stalled = 0;
      if (action === 2) {
        if ((mover === 0 ? p : q) === 0) stalled = faces;
        else if (mover === 0) sum = sumHeals(table, grid(p - 1, q, 1) + b, columns, a, fullA, min, max);
        else sum = sumHeals(table, grid(p, q - 1, 0) + a * columns, 1, b, fullB, min, max);
      } else if (action === 0 && bout.game === 'skirmish') {
        stalled = 1;
        sum = (sumFights(table, row, 1, b, faces) + sumFights(table, column, columns, a, faces)) / faces;
      } else {
        if (min === 0) stalled = 1;
        sum =
          mover === 0
            ? sumStrikes(table, row, 1, b, min, max)
            : sumStrikes(table, column, columns, a, min, max);
      }
      sure[mover * 3 + action] = sum / faces;
      stall[mover * 3 + action] = stalled / faces;
    }
  }
  const chance = (k: number, other: number) => sure[k]! + stall[k]! * other;

  for (let p = 0; p < 4; p++) {
    for (let q = 0; q < 4; q++) {
      for (let a = 1; a <= fullA; a++) {
        for (let b = 1; b <= fullB; b++) {
          weigh(a, b, p, q, 0);
          weigh(a, b, p, q, 1);
          let y = 0;
          let x = 0;
          for (let last = -1; Math.abs(x - last) > 1e-13;) {
            last = x;
            y = Math.min(chance(3, x), chance(4, x), chance(5, x));
            x = Math.max(chance(0, y), chance(1, y), chance(2, y));
          }
          table[grid(p, q, 0) + a * columns + b] = x;
          table[grid(p, q, 1) + a * columns + b] = y;
        }
      }
    }
  }

  /** The mover's chance after each action. */
  return ({ hp: [a, b], potions: [p, q], mover }: Position) => {
    weigh(a, b, p, q, mover);
    const other = table[grid(p, q, 1 - mover) + a * columns + b]!;
    return [0, 1, 2].map((action) => Math.abs(mover - chance(mover * 3 + action, other)));
  };
}
