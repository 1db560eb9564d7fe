import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Result } from '#engine/basics';
import { standingOf } from '#engine/campaign';
import type { GauntletView } from '#engine/contract';
import { useBridge } from '../../../shell/bridge';
import { useShellStore } from '../../../shell/store';

/** The Gauntlet, as the main process last told it. */
export const useGauntletStore = defineStore('gauntlet', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const view = shallowRef<GauntletView | null>(null);
  const isBusy = ref(false);

  const run = computed(() => view.value?.run ?? null);
  const standing = computed(() => run.value && standingOf(run.value));

  async function take(asked: Promise<Result<GauntletView>>): Promise<void> {
    isBusy.value = true;
    const reply = await asked;
    isBusy.value = false;
    if (shell.succeeded(reply)) view.value = reply.value;
  }

  function load(): Promise<void> {
    view.value = null;
    return take(bridge.ask('gauntlet:view'));
  }

  /** Begins a run, with today's seed if none is given. */
  const begin = (seed: string | null, hero: string): Promise<void> =>
    take(bridge.ask('gauntlet:begin', { seed, hero }));
  const choose = (of: 'foe' | 'reward', at: number, swap?: number): Promise<void> =>
    take(bridge.ask('gauntlet:choose', { of, at, swap }));

  async function copy(ended: number): Promise<void> {
    await bridge.ask('gauntlet:copy', ended);
    shell.show('The summary has been copied.', 'news');
  }

  return { view, run, standing, isBusy, load, begin, choose, copy };
});
