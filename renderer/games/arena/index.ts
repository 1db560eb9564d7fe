import { forBoth } from '#engine/basics';
import { isScripted, moveOf, resolutionOf } from '#engine/games/arena';
import { isThrown } from '../../ui/art/match';
import type { ScreensOf } from '../game';
import ArenaEditor from './ArenaEditor.vue';
import ArenaSetup from './ArenaSetup.vue';
import { cuesIn, effectsOn } from './looks';
import { buttonsOf, iconOf, sheetOf } from './moves';
import { vitalsOf } from './vitals';

export const arena: ScreensOf<'arena'> = {
  Setup: ArenaSetup,
  Editor: ArenaEditor,
  vitalsOf,
  sheet: sheetOf,
  effectsOn,
  isScripted: ({ fighters }, side) => isScripted(fighters[side]),
  buttons: buttonsOf,
  guardOf: ({ parrying, mover }, side) => (parrying && mover !== side ? 'Parrying' : undefined),

  scene(matchup, turn) {
    const resolution = resolutionOf(matchup, turn);
    const { event, consequences } = resolution;
    const { hp } = turn.before;
    const icon = iconOf(moveOf(matchup, turn.before, turn.action));
    const main = consequences.find(({ kind }) => kind === 'wound' || kind === 'heal');
    const changes = forBoth((side) => (main?.side === side ? main.hp - hp[side] : 0));
    const cues = cuesIn(matchup, turn.before, resolution);
    if (event === 'heal' || event === 'parry' || event === 'effect')
      return { kind: event === 'effect' ? 'cast' : event, icon, changes, cues };
    const fate = event === 'miss' ? 'missed' : event === 'returned' ? event : undefined;
    return { kind: isThrown(icon) ? 'shot' : 'lunge', icon, fate, changes, cues };
  },

  help: {
    aim: 'Two fighters take turns, each with up to five moves of their own, on keys 1 to 5. A move with no cost gains one energy (◆), and stronger moves spend it, or mana. There are four kinds:',
    keys: {
      'A blow':
        'Your foe loses one roll, less their armor and shield. Its card shows what it would deal now.',
      'A parry':
        'Until your next turn, a blow that does not pierce hits whoever threw it. Your foe can see this.',
      'A heal': 'Regain one roll, never above your starting health. Its uses are limited.',
      'An effect':
        'Poison, weakness, power or a shield holds for some turns, and a stun costs one. Alone it passes a parry; on a blow it must land.',
    },
    file: 'Each fighter’s name, health, energy and moves, in YAML. The editor writes it for you.',
  },
};
