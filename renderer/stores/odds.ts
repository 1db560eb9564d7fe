import { defineStore } from 'pinia';
import { ref, shallowReactive, shallowRef, watch } from 'vue';
import { positionOf, type Battle, type Odds } from '#engine';
import { useBridge } from '../bridge';

type Status =
  | { readonly is: 'idle' | 'solving' | 'cancelled' }
  | { readonly is: 'ready'; readonly exact: boolean }
  | { readonly is: 'unknown'; readonly reason: string };

/** The odds of whichever battle is on screen. Nothing waits for them: they arrive when they can. */
export const useOddsStore = defineStore('odds', () => {
  const bridge = useBridge();
  const followed = shallowRef<Battle | null>(null);
  const status = shallowRef<Status>({ is: 'idle' });
  const progress = ref(0);
  /** The odds at the opening and after each move. Each `follow` makes a new array, which outdates old replies. */
  const line = shallowRef<Odds[]>([]);

  bridge.on('odds:progress', (done) => (progress.value = done));

  async function extend(): Promise<void> {
    const [battle, known] = [followed.value, line.value];
    if (!battle || battle.matchup.game === 'final-fight' || status.value.is !== 'ready') return;
    const from = known.length;
    if (from > battle.turns.length) return;
    const positions = Array.from({ length: battle.turns.length + 1 - from }, (_, step) =>
      positionOf(battle, from + step),
    );
    const found = await bridge.ask('odds:at', { bout: battle.matchup, positions });
    found?.forEach((odds, step) => (known[from + step] = odds));
  }

  async function follow(battle: Battle): Promise<void> {
    const known = shallowReactive<Odds[]>([]);
    followed.value = battle;
    line.value = known;
    progress.value = 0;
    status.value = { is: battle.matchup.game === 'final-fight' ? 'idle' : 'solving' };
    if (battle.matchup.game === 'final-fight') return;

    const opening = await bridge.ask('odds:solve', battle.matchup);
    if (line.value !== known) return;
    if (!opening) status.value = { is: 'cancelled' };
    else if (!opening.ok) status.value = { is: 'unknown', reason: opening.reason };
    else {
      status.value = { is: 'ready', exact: opening.value.exact };
      known.push(opening.value);
      await extend();
    }
  }

  /** Takes the odds that came with a battle's latest move. */
  function learn(battle: Battle, odds: Odds): void {
    if (battle === followed.value && line.value.length === battle.turns.length) line.value.push(odds);
  }

  const cancel = (): Promise<undefined> => bridge.ask('odds:cancel');

  async function retry(): Promise<void> {
    if (followed.value) await follow(followed.value);
  }

  watch(() => followed.value?.turns.length, extend);

  return { status, progress, line, follow, learn, cancel, retry };
});
