import { useKeys } from '../../../shell/useKeys';
import { useGauntletStore } from './store';

/** Lets the digit keys choose among so many foes or rewards, and gives the same function for a click. */
export function useChoosing(
  of: 'foe' | 'reward',
  count: () => number,
  take: (at: number) => Promise<void>,
): (at: number) => void {
  const gauntlet = useGauntletStore();
  function choose(at: number): void {
    if (gauntlet.standing?.phase === of && !gauntlet.isBusy && at >= 0 && at < count()) void take(at);
  }
  useKeys((key) => {
    choose(Number(key) - 1);
  });
  return choose;
}
