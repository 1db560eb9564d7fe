import { computed, onScopeDispose, toRaw, watch, type ComputedRef } from 'vue';
import type { ScenarioOf } from '#engine/games';
import { pairFrom } from '#engine/games/arena';
import { numbersOf } from '../../features/editor/numbers';
import { useWinsStore, type Known } from './wins';

/** Each fighter's chance against each, moving first. Undefined while it is being solved. */
export function useWins(castOf: () => ScenarioOf<'arena'>): ComputedRef<(Known | undefined)[][]> {
  const store = useWinsStore();
  // As one text, so that a change of name sets nothing going.
  const numbers = computed(() => castOf().fighters.map(numbersOf).join('\n'));
  const keys = computed(() => {
    const fighters = numbers.value.split('\n');
    return fighters.map((first) => fighters.map((second) => first + second));
  });

  const solve = (): Promise<void> =>
    store.want(
      new Map(
        keys.value.flatMap((row, first) =>
          row.map((key, second) => [key, pairFrom(toRaw(castOf()), [first, second])] as const),
        ),
      ),
    );
  watch(numbers, () => void solve(), { immediate: true });
  onScopeDispose(store.stop);

  return computed(() => keys.value.map((row) => row.map((key) => store.known.get(key))));
}
