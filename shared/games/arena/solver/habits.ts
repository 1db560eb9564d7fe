/**
 * A habit is a fixed order of preference among the first fighter's moves. Both it and a perfect foe choose
 * without chance, so its odds are found by letting the battle's probability flow forward from the opening.
 */

import { meanOf } from '../../../battle/dice';
import { CERTAIN, type SolutionOf } from '../../../odds/table';
import { isFree, type Arena, type ArenaMove } from '../scenario';
import { cellOf, layoutOf } from './layout';
import { stepsOf, stepsIn, type Step } from './steps';

type Habit = (steps: readonly Step[], missing: number) => Step | undefined;

/** Nothing after a free blow would ever be reached. */
function ordersOf(moves: readonly ArenaMove[]): ArenaMove[][] {
  return moves.flatMap((move) =>
    isFree(move)
      ? [[move]]
      : ordersOf(moves.filter((other) => other !== move)).map((rest) => [move, ...rest]),
  );
}

const habit =
  (order: readonly ArenaMove[], isWary: boolean): Habit =>
  (steps, missing) => {
    for (const move of order) {
      const step = steps.find((each) => each.move === move);
      const isWasted =
        move.kind === 'heal'
          ? missing < meanOf(move)
          : isWary && step?.isIntoParry && move.kind === 'damage' && !move.pierce && !isFree(move);
      if (step && !isWasted) return step;
    }
    return undefined;
  };

export function habitsOf({ fighters: [first, second] }: Arena): Habit[] {
  const forms = second.moves.some(({ kind }) => kind === 'parry') ? [false, true] : [false];
  return ordersOf(first.moves).flatMap((order) => forms.map((isWary) => habit(order, isWary)));
}

const WON = -1;
const LOST = -2;

/** The first fighter's chance with their best habit. */
export function winByHabit({ solved: arena, table }: SolutionOf<Arena>): number {
  const layout = layoutOf(arena);
  const { rows, columns, states, layers, positions } = layout;
  const all = stepsOf(arena, layout).reverse();
  const placeOf = (state: number, first: number, second: number): number =>
    first <= 0 ? LOST : second <= 0 ? WON : state * rows * columns + cellOf(layout, first, second);

  type Visit = (place: number, chance: number) => void;
  function follow(
    { move, target, landed, missed }: Step,
    base: number,
    first: number,
    second: number,
    visit: Visit,
  ): void {
    if (move.kind === 'parry') {
      visit(placeOf(base + landed, first, second), 1);
      return;
    }
    const hit = move.kind === 'damage' ? move.chance / 100 : 1;
    const sign = move.kind === 'damage' ? -1 : 1;
    const full = target === 0 ? rows : columns;
    const outcomes = move.max - move.min + 1;
    if (hit < 1) visit(placeOf(base + missed, first, second), 1 - hit);
    for (let roll = move.min; roll <= move.max; roll++) {
      const health = Math.min(full, (target === 0 ? first : second) + sign * roll);
      // Every higher roll ends the same way.
      const isLast = health <= 0 || (sign > 0 && health === full);
      const place = placeOf(base + landed, target === 0 ? health : first, target === 0 ? second : health);
      visit(place, (hit * (isLast ? move.max - roll + 1 : 1)) / outcomes);
      if (isLast) return;
    }
  }

  function perfectReply(steps: readonly Step[], base: number, first: number, second: number): number {
    const chances = steps.map((step) => {
      let sum = 0;
      follow(step, base, first, second, (place, chance) => {
        sum += chance * (place < 0 ? Number(place === LOST) : table.chances[place]! / CERTAIN);
      });
      return sum;
    });
    const best = Math.max(...chances);
    return chances.findIndex((chance) => chance >= best - 1e-9);
  }

  const flow = new Float32Array(positions);
  // Few positions are ever reached, so most rows can be passed over whole.
  const wetRows = new Uint8Array(positions / rows);
  const replies = new Int8Array(positions).fill(-1);
  const byLayer = Array.from({ length: layers }, (_, layer) =>
    all.map((steps) => stepsIn(layout, layer, steps)),
  );

  function winWith(choose: Habit): number {
    let won = 0;
    let reached = 1;
    const pour: Visit = (place, chance) => {
      if (place === WON) won += reached * chance;
      if (place < 0) return;
      flow[place]! += reached * chance;
      wetRows[Math.floor(place / rows)] = 1;
    };
    wetRows.fill(0);
    pour(placeOf((layers - 1) * states, rows, columns), 1);
    for (let layer = layers - 1; layer >= 0; layer--)
      for (let total = rows + columns; total >= 2; total--)
        for (const steps of byLayer[layer]!) {
          const base = layer * states;
          const { state, mover } = steps[0]!;
          if (!wetRows[(base + state) * columns + ((total - 2) % columns)]) continue;
          const from = Math.max(1, total - columns);
          let place = placeOf(base + state, from, total - from);
          for (let first = from; first <= Math.min(rows, total - 1); first++, place++) {
            if (!(reached = flow[place]!)) continue;
            flow[place] = 0;
            if (mover === 1 && replies[place] === -1)
              replies[place] = perfectReply(steps, base, first, total - first);
            const step = mover === 0 ? choose(steps, rows - first) : steps[replies[place]!];
            if (step) follow(step, base, first, total - first, pour);
          }
        }
    return won;
  }

  return Math.max(...habitsOf(arena).map(winWith));
}
