import { shallowRef, type ShallowRef } from 'vue';
import { itemAt, SIDES } from '#engine/basics';
import type { BattleView } from '#engine/contract';
import { GAME_INFO, positionsOf, review } from '#engine/games';
import { LEAST_ERROR } from '#engine/review';
import { useTask, type Ask } from '../../shell/slow-work';
import { useHistoryStore } from '../history/store';
import { labelOf } from '../../ui/words';

export interface Mistake {
  readonly battle: BattleView;
  /** How many moves came before the mistake. */
  readonly moves: number;
  readonly loss: number;
  /** The same for mistakes that teach the same thing. */
  readonly lesson: string;
  readonly chances: Readonly<Record<string, number>>;
}

const LONGEST_BATTLE = 2000;

/** The same two fighters, the same wrong move and right one, and each health in the same third. */
function lessonOf({ matchup, turns }: BattleView, moves: number, best: string): string {
  const { before, action } = itemAt(turns, moves);
  const fighters = SIDES.map((side) => [
    matchup.fighters[side].name,
    Math.ceil((3 * before.hp[side]) / matchup.fighters[side].hp),
  ]);
  return JSON.stringify([
    fighters,
    before.mover,
    labelOf(matchup, before, action),
    labelOf(matchup, before, best),
  ]);
}

/** The errors that people made on the first page of History and have not yet put right, worst first. Null until they have been found. */
export function useMistakes(): ShallowRef<Mistake[] | null> {
  const history = useHistoryStore();
  const mistakes = shallowRef<Mistake[] | null>(null);

  async function mistakesIn(id: string, ask: Ask): Promise<Mistake[]> {
    const found = await history.view(id);
    if (!found.ok) return [];
    const { matchup, turns, lineup } = found.value;
    const line = await ask('odds:at', {
      matchup,
      positions: positionsOf(found.value),
    });
    if (!line.ok || !(line.value.exact || line.value.margin)) return [];
    return review(matchup, turns, line.value.odds).moves.flatMap(({ side, loss, best }, moves) => {
      const chances = line.value.odds[moves]?.actions;
      return chances && lineup.players[side] === 'human' && loss >= LEAST_ERROR
        ? { battle: found.value, moves, loss, chances, lesson: lessonOf(found.value, moves, best) }
        : [];
    });
  }

  async function gather(ask: Ask): Promise<void> {
    const solved = new Set(await ask('history:practised', null));
    const byLesson = new Map<string, Mistake>();
    for (const { id, summary } of (await ask('history:list', { page: 0 })).entries) {
      if (!summary.ok || !GAME_INFO[summary.value.game].solver || summary.value.moves > LONGEST_BATTLE)
        continue;
      for (const each of await mistakesIn(id, ask))
        if (!solved.has(each.lesson) && each.loss > (byLesson.get(each.lesson)?.loss ?? 0))
          byLesson.set(each.lesson, each);
    }
    mistakes.value = [...byLesson.values()].sort((a, b) => b.loss - a.loss);
  }

  void useTask().start(gather);
  void useTask().start((ask) => ask('odds:hold', undefined));
  return mistakes;
}
