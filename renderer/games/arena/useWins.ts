import { computed, onScopeDispose, toRaw, watch, type ComputedRef } from 'vue';
import type { Pair } from '#engine/basics';
import type { MatchupOf, ScenarioOf } from '#engine/games';
import { pairFrom } from '#engine/games/arena';
import { numbersOf } from '../../features/editor/numbers';
import { useWinsStore, type KnownOdds } from './wins';

export type SavedPair = (first: number, second: number) => MatchupOf<'arena'> | null;

/** Each fighter's chance against each, moving first. Undefined while it is being solved. */
export type OddsTable = ComputedRef<(KnownOdds | undefined)[][]>;

/** The table now, and at the last save. The chosen matchup is solved first. */
export function useWins(
  props: { readonly cast: ScenarioOf<'arena'>; readonly savedPair?: SavedPair | undefined },
  chosenOf: () => Pair<number>,
): { cells: OddsTable; before: OddsTable } {
  const store = useWinsStore();
  const tableOf = (pairAt: SavedPair): ComputedRef<{ key: string; matchup: ReturnType<SavedPair> }[][]> =>
    computed(() =>
      props.cast.fighters.map((_, first, all) =>
        all.map((_, second) => {
          const matchup = pairAt(first, second);
          return { key: numbersOf(matchup?.fighters ?? null), matchup };
        }),
      ),
    );
  const now = tableOf((first, second) => pairFrom(toRaw(props.cast), [first, second]));
  const saved = tableOf((first, second) => props.savedPair?.(first, second) ?? null);

  function solve(): void {
    const [row, column] = chosenOf();
    const wanted = [now.value[row]?.[column] ?? [], ...now.value, ...saved.value].flat();
    void store.want(
      new Map(wanted.flatMap(({ key, matchup }) => (matchup ? [[key, matchup] as const] : []))),
    );
  }
  // The matchups are watched by their numbers, so that renaming a fighter starts no solve.
  watch(
    () =>
      [...now.value, ...saved.value]
        .flat()
        .map(({ key }) => key)
        .join(),
    solve,
    { immediate: true },
  );
  onScopeDispose(store.stop);

  const knownIn = (table: typeof now): OddsTable =>
    computed(() => table.value.map((row) => row.map(({ key }) => store.known.get(key))));
  return { cells: knownIn(now), before: knownIn(saved) };
}
