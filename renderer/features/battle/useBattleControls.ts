import { watch, watchEffect } from 'vue';
import { gameOf } from '#engine/games';
import { forceOf } from '../../ui/art/force';
import { screensOf } from '../../games';
import { playSound } from './sounds';
import { useBattleStore } from './store';
import { useSettingsStore } from '../../shell/settings';
import { useOddsStore } from './odds';
import { useShellStore } from '../../shell/store';
import { useKeys } from '../../shell/useKeys';
import { usePace } from '../../ui/usePace';

/** The sound comes as the blow lands, by when the picture no longer needs the processor. */
const SOUND_DELAY_MS = 60;

/** What drives a battle while it is on screen: the keys, the computer's turns and the sounds. */
export function useBattleControls(): void {
  const battle = useBattleStore();
  const shell = useShellStore();
  const odds = useOddsStore();
  const settings = useSettingsStore();
  const pace = usePace();

  useKeys((entry) => {
    const { view, position } = battle;
    if (!view || !position) return;
    // A key cuts the last move's animation short, which leaves the processor free to paint the next move.
    for (const animation of document.getAnimations()) animation.finish();
    if (gameOf(view.matchup).rules.menu) {
      void battle.type(entry);
      return;
    }
    const button = screensOf(view.matchup).buttons(view.matchup, position, position.mover)[Number(entry) - 1];
    if (button) void battle.choose(button.choice);
  });

  watchEffect((onOutdated) => {
    if (!battle.position || !battle.isComputersTurn || battle.diceTrouble || shell.isCovered) return;
    // The user may yet cancel the solve, and the computer then plays without it.
    if (odds.status.is === 'solving') return;
    const timer = setTimeout(() => void battle.playComputer(), pace.value);
    onOutdated(() => {
      clearTimeout(timer);
    });
  });

  watch(
    () => battle.view?.turns.at(-1),
    (turn) => {
      const matchup = battle.view?.matchup;
      if (turn && matchup && settings.preferences.sound)
        setTimeout(
          playSound,
          SOUND_DELAY_MS,
          screensOf(matchup).scene(matchup, turn),
          turn,
          forceOf(matchup, turn),
        );
    },
  );
}
