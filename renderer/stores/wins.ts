import { defineStore } from 'pinia';
import { shallowReactive } from 'vue';
import type { Matchup } from '#engine';
import { useBridge } from '../bridge';

/** Some ten edits to a cast of twelve, besides the cast itself. */
const MOST_KEPT = 500;

/** The chances of the matchups that a cast's table has had, by their numbers. None is solved twice. */
export const useWinsStore = defineStore('wins', () => {
  const bridge = useBridge();
  const known = shallowReactive(new Map<string, number | null>());
  let asked = { ticket: 0, keys: new Array<string>() };

  bridge.on('odds:cell', ({ ticket, at, win }) => {
    const key = asked.keys[at];
    if (ticket === asked.ticket && key !== undefined) known.set(key, win);
  });

  /** Solves those that are not known, in place of whatever was asked before. */
  async function want(matchups: ReadonlyMap<string, Matchup>): Promise<void> {
    for (const key of known.keys()) if (known.size > MOST_KEPT && !matchups.has(key)) known.delete(key);
    const missing = [...matchups].filter(([key]) => !known.has(key));
    asked = { ticket: asked.ticket + 1, keys: missing.map(([key]) => key) };
    const { ticket, keys } = asked;
    const solved = await bridge.ask('odds:table', {
      ticket,
      matchups: missing.map(([, matchup]) => matchup),
    });
    if (solved?.ok === false) for (const key of keys) if (!known.has(key)) known.set(key, null);
  }

  return { known, want };
});
