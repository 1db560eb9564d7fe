/**
 * Measures how far a coarse table is off, by playing its choices in the true game.
 *
 * At each position, the drift is the chance after one true move less the table's own figure. Along a battle the drifts
 * add up, on average, to exactly the table's error. They are small, so a few hundred battles measure it as well as
 * counting the wins of tens of thousands would.
 */

import { hashedFraction } from '../../../../battle/dice';
import type { Arena } from '../../rules/scenario';
import { applyChanges, coarseChance, estimateAfter, type EstimateTable } from './estimate';
import { moverOf, openMoves } from '../exact/phases';

const LEAST_BATTLES = 12;

/**
 * Besides the sampling, the table's choices are a little worse than perfect, and more so where it drifts more. These are
 * set by the `arena-estimates` benchmark, so that the margin holds at least 19 times in 20.
 */
const MARGIN = { least: 0.002, perError: 2.2, perSpread: 0.06 };

export interface Correction {
  /** What to add to the first fighter's chance at the opening. */
  readonly shift: number;
  readonly margin: number;
}

/** Picks from a list by chance. */
function drawn<T>(items: readonly T[], chanceOf: (item: T, at: number) => number, draw: number): T {
  return items.find((item, at) => (draw -= chanceOf(item, at)) < 0) ?? items.at(-1)!;
}

export function measureCorrection(arena: Arena, table: EstimateTable, mostMoves: number): Correction {
  const { graph } = table;
  let draws = 0;
  const draw = (): number => hashedFraction(1, draws++);

  /** Makes a move, and gives the next mode. */
  function play(move: number, healths: [number, number]): number {
    let left = draw();
    for (let branch = graph.firstBranch[move]!; ; branch++) {
      const { groups } = graph.rollSets[graph.rollSetOf[branch]!]!;
      const isLast = branch + 1 === graph.firstBranch[move + 1];
      const roll = groups.find(({ chance }) => (left -= chance) < 0) ?? (isLast ? groups.at(-1) : undefined);
      if (!roll) continue;
      applyChanges(table, roll.changes, healths);
      return graph.nextMode[branch]!;
    }
  }

  let moves = 0;
  function driftOfBattle(): number {
    const healths: [number, number] = [...table.full];
    let drift = 0;
    for (let mode = 0, isOpening = true; healths[0] > 0 && healths[1] > 0; isOpening = false, moves++) {
      const mover = moverOf(graph, mode);
      const { moves: open, shares } = openMoves(arena, graph, mode, healths[mover]);
      const chances = open.map((move) => estimateAfter(table, move, ...healths));
      const chance = shares
        ? chances.reduce((sum, each, at) => sum + each * shares[at]!, 0)
        : Math.max(...chances);
      // The opening's figure is already that of one true move.
      if (!isOpening) drift += (mover === 0 ? 1 : -1) * (chance - coarseChance(table, mode, ...healths));
      mode = play(
        shares ? drawn(open, (_, at) => shares[at]!, draw()) : open[chances.indexOf(chance)]!,
        healths,
      );
    }
    return drift;
  }

  const drifts: number[] = [];
  while (drifts.length < LEAST_BATTLES || moves < mostMoves) drifts.push(driftOfBattle());
  const shift = drifts.reduce((sum, each) => sum + each) / drifts.length;
  const spread = Math.sqrt(drifts.reduce((sum, each) => sum + (each - shift) ** 2, 0) / (drifts.length - 1));
  const margin = MARGIN.least + (MARGIN.perError / Math.sqrt(drifts.length) + MARGIN.perSpread) * spread;
  return { shift, margin: Math.min(1, Math.ceil(margin * 1000) / 1000) };
}
