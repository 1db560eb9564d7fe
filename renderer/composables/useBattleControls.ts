import { useEventListener } from '@vueuse/core';
import { watch, watchEffect } from 'vue';
import { playSound } from '../sounds';
import { useBattleStore } from '../stores/battle';
import { useSettingsStore } from '../stores/settings';
import { useShellStore } from '../stores/shell';
import { usePace } from './usePace';

/** The sound comes as the blow lands, by when the picture no longer needs the processor. */
const SOUND_DELAY_MS = 60;

/** What drives a battle while it is on screen: the keys, the computer's turns and the sounds. */
export function useBattleControls(): void {
  const battle = useBattleStore();
  const shell = useShellStore();
  const settings = useSettingsStore();
  const pace = usePace();

  useEventListener('keydown', (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || shell.isCovered) return;
    // On some layouts the digits need Shift; the keys' places count as well as their letters.
    const entry = /^Digit([123])$/.exec(event.code)?.[1] ?? event.key;
    if (battle.view?.matchup.game !== 'final-fight') {
      if (/^[\p{L}\p{N}]$/u.test(entry)) void battle.type(entry);
    } else if (entry === '1') void battle.choose('round');
    else if (entry === '2') void battle.choose('skip');
  });

  watchEffect((onOutdated) => {
    if (!battle.position || !battle.isComputersTurn || battle.diceTrouble || shell.isCovered) return;
    const timer = setTimeout(() => void battle.playComputer(), pace.value);
    onOutdated(() => {
      clearTimeout(timer);
    });
  });

  watch(
    () => battle.view?.turns.at(-1),
    (turn) => {
      if (turn && settings.preferences.sound) setTimeout(playSound, SOUND_DELAY_MS, turn);
    },
  );
}
