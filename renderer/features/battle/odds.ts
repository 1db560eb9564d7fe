import { defineStore } from 'pinia';
import {
  computed,
  onScopeDispose,
  ref,
  shallowReactive,
  shallowRef,
  toValue,
  watch,
  type MaybeRefOrGetter,
} from 'vue';
import { gameOf, positionOf, type Battle } from '#engine/games';
import type { Odds } from '#engine/odds';
import { useTask } from '../../shell/slow-work';

type Status =
  | { readonly is: 'idle' | 'solving' | 'cancelled' }
  | { readonly is: 'ready'; readonly exact: boolean; readonly margin?: number }
  | { readonly is: 'unknown'; readonly reason: string };

/** A long battle is asked about in pieces, so that the window stays awake. */
const POSITIONS_AT_ONCE = 2000;

/** The odds of whichever battle is on screen. Nothing waits for them: they arrive when they can. */
export const useOddsStore = defineStore('odds', () => {
  const asking = useTask();
  const holding = useTask();
  const followed = shallowRef<Battle | null>(null);
  const status = shallowRef<Status>({ is: 'idle' });
  const progress = ref(0);
  /** The odds at the start and after each move. */
  const line = shallowRef<Odds[]>([]);

  const extend = (): Promise<void> =>
    asking.start(async (ask) => {
      const battle = followed.value;
      const known = line.value;
      while (battle && known.length <= battle.turns.length) {
        const from = known.length;
        const length = Math.min(POSITIONS_AT_ONCE, battle.turns.length + 1 - from);
        const positions = Array.from({ length }, (_, step) => positionOf(battle, from + step));
        const found = await ask(
          'odds:at',
          { matchup: battle.matchup, positions },
          (done) => (progress.value = done),
        );
        if (!found.ok) {
          status.value = { is: 'unknown', reason: found.reason };
          return;
        }
        if (status.value.is !== 'ready')
          status.value = { is: 'ready', exact: found.value.exact, margin: found.value.margin };
        known.push(...found.value.odds.slice(known.length - from));
      }
    });

  function follow(battle: Battle | null): void {
    followed.value = battle && gameOf(battle.matchup).solver ? battle : null;
    line.value = shallowReactive([]);
    progress.value = 0;
    status.value = { is: followed.value ? 'solving' : 'idle' };
    if (followed.value) void holding.start((ask) => ask('odds:hold', undefined));
    else holding.stop();
    void extend();
  }

  function cancel(): void {
    asking.stop();
    holding.stop();
    status.value = { is: 'cancelled' };
  }

  /** Takes the odds that came with a battle's latest move. */
  function learn(battle: Battle, odds: Odds): void {
    if (battle === followed.value && line.value.length === battle.turns.length) line.value.push(odds);
  }

  function retry(): void {
    follow(followed.value);
  }

  watch(
    () => followed.value?.turns.length,
    () => status.value.is === 'ready' && extend(),
  );

  return { status, progress, line, followed, follow, learn, retry, cancel };
});

/** Follows a battle for as long as the calling component is on screen. */
export function useOddsOf(battleOf: MaybeRefOrGetter<Battle>): ReturnType<typeof useOddsStore> {
  const odds = useOddsStore();
  const battle = computed(() => toValue(battleOf));
  watch(battle, odds.follow, { immediate: true });
  onScopeDispose(() => {
    if (odds.followed === battle.value) odds.follow(null);
  });
  return odds;
}
