import { defineStore } from 'pinia';
import { shallowReactive } from 'vue';
import { itemAt } from '#engine/basics';
import type { Matchup } from '#engine/games';
import type { Opening } from '#engine/odds';
import { useTask } from '../../shell/slow-work';

/** How many matchups' odds are remembered: enough for a cast of twelve and about ten edits to it. */
const MOST_KEPT = 500;

/** Null where there are no odds. A rough estimate is soon replaced by something better. */
export type KnownOdds = (Opening & { isRough: boolean }) | null;

/** The chances of the matchups that a cast's table has had, by their numbers. None is solved twice. */
export const useWinsStore = defineStore('wins', () => {
  const solving = useTask();
  const known = shallowReactive(new Map<string, KnownOdds>());

  /** Solves the matchups that are not known, in place of whatever was asked before. */
  async function want(matchups: ReadonlyMap<string, Matchup>): Promise<void> {
    for (const key of known.keys()) if (known.size > MOST_KEPT && !matchups.has(key)) known.delete(key);
    await solving.start(async (ask) => {
      for (const isQuick of [true, false]) {
        const missing = [...matchups].filter(([key]) =>
          isQuick ? !known.has(key) : known.get(key)?.isRough,
        );
        await ask(
          'odds:table',
          { matchups: missing.map(([, matchup]) => matchup), isQuick },
          ({ at, odds }) =>
            known.set(
              itemAt(missing, at)[0],
              odds.ok ? { ...odds.value, isRough: isQuick && !odds.value.exact } : null,
            ),
        );
      }
    });
  }

  return { known, want, stop: solving.stop };
});
