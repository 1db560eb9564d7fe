import type { Bout, Position } from '#engine';

/**
 * The fast solver's slow twin: it sums every outcome of every action, giving up a turn included, and settles
 * the cycle between a position's two movers by iteration. It shares no code with the engine.
 */
export function plainSolve(bout: Bout) {
  const [fullA, fullB] = bout.fighters.map(({ hp }) => hp) as [number, number];
  const table = new Float64Array(32 * (fullA + 1) * (fullB + 1));
  const index = (a: number, b: number, p: number, q: number, mover: number) =>
    (((p * 4 + q) * 2 + mover) * (fullA + 1) + a) * (fullB + 1) + b;
  const win = (a: number, b: number, p: number, q: number, mover: number) =>
    a <= 0 ? 0 : b <= 0 ? 1 : table[index(a, b, p, q, mover)]!;

  // For each mover and action, the first fighter's chance is sure[k] + stall[k] × the other mover's value.
  const sure = new Float64Array(6);
  const stall = new Float64Array(6);

  function weigh(a: number, b: number, p: number, q: number, mover: number) {
    const next = 1 - mover;
    for (let action = 0; action < 3; action++) {
      const { min, max } = action === 0 ? bout.attack : action === 1 ? bout.ability : bout.potion;
      const faces = max - min + 1;
      let sum = 0;
      let stalled = 0;
      if (action === 2) {
        if ((mover === 0 ? p : q) === 0) stalled = faces;
        else if (mover === 0)
          for (let d = min; d <= max; d++) sum += win(Math.min(a + d, fullA), b, p - 1, q, next);
        else for (let d = min; d <= max; d++) sum += win(a, Math.min(b + d, fullB), p, q - 1, next);
      } else if (action === 0 && bout.game === 'skirmish') {
        stalled = 1;
        for (let d = 1; d < faces; d++)
          sum += ((faces - d) / faces) * (win(a - d, b, p, q, next) + win(a, b - d, p, q, next));
      } else {
        if (min === 0) stalled = 1;
        for (let d = Math.max(min, 1); d <= max; d++)
          sum += mover === 0 ? win(a, b - d, p, q, next) : win(a - d, b, p, q, next);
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
          table[index(a, b, p, q, 0)] = x;
          table[index(a, b, p, q, 1)] = y;
        }
      }
    }
  }

  /** The mover's chance after each action. */
  return ({ hp: [a, b], potions: [p, q], mover }: Position) => {
    weigh(a, b, p, q, mover);
    const other = win(a, b, p, q, 1 - mover);
    return [0, 1, 2].map((action) => Math.abs(mover - chance(mover * 3 + action, other)));
  };
}
