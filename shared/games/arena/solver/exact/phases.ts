/**
 * Rewrites moves that depend on health (phases) or are drawn by weight (scripts) as the plain moves that kernel.c
 * solves. A mode is a position without its healths.
 */

import { forBoth, type Pair, type Side } from '../../../../basics/sides';
import { isInPhase, isScripted, type Arena } from '../../rules/scenario';
import type { Band, Branching, KernelGraph, RollSet, SortedGraph } from '../modes/graph';
import { IntList } from '../modes/int-list';

export const moverOf = ({ movers }: Pick<Branching, 'movers'>, mode: number): Side =>
  movers[mode] === 0 ? 0 : 1;

/** A mode's moves that can be made at the mover's health, with the share of each if a script draws them. */
export function openMoves(
  { fighters }: Arena,
  graph: Branching,
  mode: number,
  health: number,
): { moves: number[]; shares: number[] | undefined } {
  const fighter = fighters[moverOf(graph, mode)];
  const moves: number[] = [];
  for (let move = graph.firstMove[mode]!; move < graph.firstMove[mode + 1]!; move++)
    if (isInPhase(fighter.moves[graph.indexes[move]!]!, health, fighter.hp)) moves.push(move);
  if (!isScripted(fighter)) return { moves, shares: undefined };
  const weights = moves.map((move) => fighter.moves[graph.indexes[move]!]!.weight ?? 1);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return { moves, shares: weights.map((weight) => weight / total) };
}

/**
 * A move with a phase gets a band of healths. A script's moves become one move for each stretch of health, with all
 * their branches at their shares, so that there is nothing left to choose. A cell of the grid holds `steps` healths.
 */
export function forKernel(arena: Arena, graph: SortedGraph, steps: Pair<number>): KernelGraph {
  const bands: Band[] = [];
  const healthAt = (side: Side, share: number): number => Math.floor((share * arena.fighters[side].hp) / 100);
  function bandFor(side: Side, above = 0, below = 100): number {
    if (above === 0 && below === 100) return 0;
    const [low, high] = [above, below].map((share) => Math.round(healthAt(side, share) / steps[side]));
    return bands.push({ side, least: low! + 1, most: below === 100 ? 2 ** 30 : high! });
  }
  const bandsOfMoves = forBoth((side) =>
    arena.fighters[side].moves.map(({ above, below }) => bandFor(side, above, below)),
  );

  if (!arena.fighters.some(isScripted)) {
    const bandOf = new Int32Array(graph.indexes.length);
    for (let mode = 0; bands.length > 0 && mode < graph.movers.length; mode++)
      for (let move = graph.firstMove[mode]!; move < graph.firstMove[mode + 1]!; move++)
        bandOf[move] = bandsOfMoves[moverOf(graph, mode)][graph.indexes[move]!]!;
    return { ...graph, bandOf, bands };
  }

  const stretches = forBoth((side) => {
    const edges = arena.fighters[side].moves.flatMap(({ above = 0, below = 100 }) => [above, below]);
    const sorted = [...new Set([0, 100, ...edges])].sort((a, b) => a - b);
    return sorted.slice(1).map((top, at) => ({
      health: (top * arena.fighters[side].hp) / 100 - 1e-6,
      band: bandFor(side, sorted[at], top),
    }));
  });

  const rollSets: RollSet[] = [...graph.rollSets];
  const scaledSets = new Map<string, number>();
  function scaled(set: number, share: number): number {
    const { groups, ...turn } = rollSets[set]!;
    const number =
      scaledSets.get(`${set} ${share}`) ??
      rollSets.push({
        ...turn,
        groups: groups.map((group) => ({ ...group, chance: group.chance * share })),
      }) - 1;
    scaledSets.set(`${set} ${share}`, number);
    return number;
  }

  const firstMove = new IntList(0);
  const firstBranch = new IntList(0);
  const nextMode = new IntList();
  const rollSetOf = new IntList();
  const bandOf = new IntList();
  function addMove(parts: readonly number[], shares: readonly number[] | undefined, band: number): void {
    for (const [at, move] of parts.entries())
      for (let branch = graph.firstBranch[move]!; branch < graph.firstBranch[move + 1]!; branch++) {
        nextMode.push(graph.nextMode[branch]!);
        rollSetOf.push(shares ? scaled(graph.rollSetOf[branch]!, shares[at]!) : graph.rollSetOf[branch]!);
      }
    firstBranch.push(nextMode.length);
    bandOf.push(band);
  }
  for (let mode = 0; mode < graph.movers.length; mode++) {
    const side = moverOf(graph, mode);
    if (isScripted(arena.fighters[side]))
      for (const { health, band } of stretches[side]) {
        const { moves, shares } = openMoves(arena, graph, mode, health);
        addMove(moves, shares, band);
      }
    else
      for (let move = graph.firstMove[mode]!; move < graph.firstMove[mode + 1]!; move++)
        addMove([move], undefined, bandsOfMoves[side][graph.indexes[move]!]!);
    firstMove.push(bandOf.length);
  }
  return {
    ...graph,
    firstMove: firstMove.all,
    firstBranch: firstBranch.all,
    nextMode: nextMode.all,
    rollSetOf: rollSetOf.all,
    rollSets,
    bandOf: bandOf.all,
    bands,
  };
}
