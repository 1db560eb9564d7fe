import { defineStore } from 'pinia';
import { shallowReactive } from 'vue';
import { itemAt } from '#engine/basics';
import type { Matchup } from '#engine/games';
import { useTask } from '../../shell/slow-work';

/** Some ten edits to a cast of twelve, besides the cast itself. */
const MOST_KEPT = 500;

/** The chances of the matchups that a cast's table has had, by their numbers. None is solved twice. */
export const useWinsStore = defineStore('wins', () => {
  const solving = useTask();
  const known = shallowReactive(new Map<string, number | null>());

  /** Solves those that are not known, in place of whatever was asked before. */
  async function want(matchups: ReadonlyMap<string, Matchup>): Promise<void> {
    for (const key of known.keys()) if (known.size > MOST_KEPT && !matchups.has(key)) known.delete(key);
    const missing = [...matchups].filter(([key]) => !known.has(key));
    await solving.start((ask) =>
      ask(
        'odds:table',
        missing.map(([, matchup]) => matchup),
        ({ at, win }) => known.set(itemAt(missing, at)[0], win),
      ),
    );
  }

  return { known, want, stop: solving.stop };
});
