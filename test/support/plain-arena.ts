import type { PositionOf, ScenarioOf } from '#engine/games';

type Arena = ScenarioOf<'arena'>;
type Position = PositionOf<'arena'>;

/**
 * The Arena solver's slow twin: it recurses from the rules, sums every roll of every move, and remembers what it
 * has found. It shares no code with the engine. It gives the mover's chance after each move, or null.
 */
export function plainArena({ fighters }: Arena) {
  // A state is a list of counts: two healths, two energies, the mover, the parry, then each move's uses.
  const limited = fighters.flatMap(({ moves }, side) =>
    moves.flatMap(({ uses }, index) => (uses === null ? [] : { side, index, uses })),
  );
  const most = [
    ...fighters.map(({ hp }) => hp),
    ...fighters.map(({ energy }) => energy),
    1,
    1,
    ...limited.map(({ uses }) => uses),
  ];
  const usesAt = fighters.map(({ moves }, side) =>
    moves.map((_, index) => limited.findIndex((each) => each.side === side && each.index === index) + 6),
  );
  const known = new Float64Array(most.reduce((size, count) => size * (count + 1), 1)).fill(-1);

  function chance(state: number[]): number {
    const mover = state[4]!;
    if (state[mover]! <= 0) return 0;
    if (state[1 - mover]! <= 0) return 1;
    let key = 0;
    for (let at = 0; at < state.length; at++) key = key * (most[at]! + 1) + state[at]!;
    if (known[key]! < 0) {
      let best = 0;
      for (let index = 0; index < fighters[mover]!.moves.length; index++)
        best = Math.max(best, after(state, index) ?? 0);
      known[key] = best;
    }
    return known[key]!;
  }

  function after(state: number[], index: number) {
    const mover = state[4]!;
    const fighter = fighters[mover]!;
    const move = fighter.moves[index]!;
    const next = state.slice();
    if (move.cost > state[2 + mover]! || (move.uses !== null && next[usesAt[mover]![index]!]!-- === 0))
      return null;
    next[2 + mover] = move.cost
      ? state[2 + mover]! - move.cost
      : Math.min(fighter.energy, state[2 + mover]! + 1);
    next[4] = 1 - mover;
    next[5] = Number(move.kind === 'parry');
    if (move.kind === 'parry') return 1 - chance(next);

    const hit = move.kind === 'damage' ? move.chance / 100 : 1;
    const missed = hit < 1 ? 1 - chance(next) : 0;
    const target = move.kind === 'heal' || (state[5] && !move.pierce) ? mover : 1 - mover;
    if (move.kind === 'damage' && target !== mover)
      next[2 + target] = Math.max(0, next[2 + target]! - move.drain);
    let sum = 0;
    for (let roll = move.min; roll <= move.max; roll++) {
      next[target] =
        move.kind === 'heal' ? Math.min(fighter.hp, state[target]! + roll) : state[target]! - roll;
      sum += 1 - chance(next);
    }
    return (hit * sum) / (move.max - move.min + 1) + (1 - hit) * missed;
  }

  const stateOf = ({ hp, energy, uses, mover, parrying }: Position) => [
    ...hp,
    ...energy,
    mover,
    Number(parrying),
    ...limited.map(({ side, index }) => uses[side]![index]!),
  ];
  return {
    movesAt: (position: Position) =>
      fighters[position.mover].moves.map((_, index) => after(stateOf(position), index)),
    /** Solves every position, as the real solver does, and not only those that the opening leads to. */
    solveAll() {
      const state = most.map((_, at) => Number(at < 2));
      for (let at = 0; at < most.length;) {
        chance(state);
        for (at = 0; at < most.length && ++state[at]! > most[at]!; at++) state[at] = Number(at < 2);
      }
    },
  };
}
