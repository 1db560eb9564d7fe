import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Attempt, BattleView } from '#engine';
import { useBridge } from '../bridge';
import { useShellStore } from './shell';

/** A battle being looked back on, in the replay or the review. */
export const useReplayStore = defineStore('replay', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const view = shallowRef<BattleView | null>(null);
  /** How many moves have been played at the point shown. */
  const cursor = ref(0);

  function show(battle: Attempt<BattleView>, screen: 'replay' | 'review'): void {
    if (!battle.ok) {
      shell.warn(battle.reason);
      return;
    }
    view.value = battle.value;
    cursor.value = 0;
    shell.go(screen);
  }

  async function open(id: string, screen: 'replay' | 'review'): Promise<void> {
    show(await bridge.ask('history:view', { id }), screen);
  }

  function seek(moves: number): void {
    cursor.value = Math.max(0, Math.min(moves, view.value?.turns.length ?? 0));
  }

  return { view, cursor, show, open, seek };
});
