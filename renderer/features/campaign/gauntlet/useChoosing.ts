import { onKeyStroke } from '@vueuse/core';
import { useShellStore } from '../../../shell/store';
import { useGauntletStore } from './store';

/** Lets keys 1 to 3 choose a foe or a reward, and gives the same function for a click. */
export function useChoosing(
  of: 'foe' | 'reward',
  take?: (at: number) => Promise<void>,
): (at: number) => void {
  const gauntlet = useGauntletStore();
  const shell = useShellStore();
  function choose(at: number): void {
    if (gauntlet.standing?.phase === of && !gauntlet.isBusy && !shell.isCovered)
      void (take?.(at) ?? gauntlet.choose(of, at));
  }
  onKeyStroke(['1', '2', '3'], ({ key, repeat }) => {
    if (!repeat) choose(Number(key) - 1);
  });
  return choose;
}
