import { onScopeDispose, shallowRef, type ShallowRef } from 'vue';
import { GAME_INFO, LEAST_ERROR, positionOf, positionsOf, review, type BattleView } from '#engine';
import { useBridge } from '../bridge';
import { useHistoryStore } from '../stores/history';
import { useSolverStore } from '../stores/solver';

export interface Mistake {
  readonly battle: BattleView;
  /** How many moves came before it. */
  readonly moves: number;
  readonly loss: number;
  readonly chances: Readonly<Record<string, number>>;
}

const LONGEST_BATTLE = 2000;

/** The errors that people made on the first page of History, worst first. Null until they have been found. */
export function useMistakes(): ShallowRef<Mistake[] | null> {
  const bridge = useBridge();
  const history = useHistoryStore();
  const solver = useSolverStore();
  const mistakes = shallowRef<Mistake[] | null>(null);
  const left = new AbortController();

  async function mistakesIn(id: string): Promise<Mistake[]> {
    const found = await history.view(id);
    if (!found.ok || left.signal.aborted) return [];
    const { matchup, turns, lineup } = found.value;
    const line = await bridge.ask('odds:at', {
      matchup,
      positions: positionsOf(found.value),
      ticket: solver.ticket(),
    });
    if (!line?.ok || !line.value.exact) return [];
    return review(matchup, turns, line.value.odds).moves.flatMap(({ side, loss }, moves) => {
      const chances = line.value.odds[moves]?.actions;
      return chances && lineup.players[side] === 'human' && loss >= LEAST_ERROR
        ? { battle: found.value, moves, loss, chances }
        : [];
    });
  }

  async function gather(): Promise<void> {
    // A rematch or a second try may hold the same position again.
    const byPosition = new Map<string, Mistake>();
    for (const { id, summary } of (await bridge.ask('history:list', { page: 0 })).entries) {
      if (!summary.ok || !GAME_INFO[summary.value.game].solver || summary.value.moves > LONGEST_BATTLE)
        continue;
      for (const each of await mistakesIn(id))
        byPosition.set(JSON.stringify([each.battle.matchup, positionOf(each.battle, each.moves)]), each);
    }
    mistakes.value = [...byPosition.values()].sort((a, b) => b.loss - a.loss);
  }

  void gather();
  onScopeDispose(() => {
    left.abort();
    solver.release();
  });
  return mistakes;
}
