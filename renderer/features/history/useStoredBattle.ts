import { onBeforeMount, shallowRef, type ShallowRef } from 'vue';
import type { BattleView } from '#engine/contract';
import { useHistoryStore } from './store';

/** Thrown when the battle that a screen was to show is gone. Its message is for the user. */
export class Unavailable extends Error {}

/** A battle from History, once it has arrived. */
export function useStoredBattle(id: string): ShallowRef<BattleView | null> {
  const history = useHistoryStore();
  const view = shallowRef<BattleView | null>(null);
  onBeforeMount(async () => {
    const found = await history.view(id);
    if (!found.ok) throw new Unavailable(found.reason);
    view.value = found.value;
  });
  return view;
}
