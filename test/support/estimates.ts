import { oddsAt, openingOf } from '#engine/games';
import type { TableMemory } from '#engine/odds';
import { estimate } from '../../shared/games/arena/solver/estimate/estimate';
import { Stances } from '../../shared/games/arena/solver/modes/stances';
import { stateOf } from '../../shared/games/arena/solver/modes/walk';
import { BUDGETS, solutionOf } from '../../shared/games/arena/solver/solution';
import type { Arena } from './arenas';
import { valueOf } from './results';

/** The estimate of any arena, on the coarsest grids and levels of mana that a large one would get. */
export function forcedEstimate(arena: Arena, tables?: TableMemory) {
  const stances = new Stances(arena as never);
  const efforts = BUDGETS.full.efforts.map((effort) => ({ ...effort, passes: 0, modes: 0 }));
  const table = valueOf(
    estimate(stances, stateOf(stances, openingOf(arena) as never), efforts as never, { tables }),
  );
  return { win: oddsAt(solutionOf(arena as never, table), openingOf(arena)).win, margin: table.margin };
}
