import { isThrown } from '../../art/match';
import type { ScreensOf } from '../game';
import ArenaEditor from './ArenaEditor.vue';
import ArenaSetup from './ArenaSetup.vue';
import EnergyPips from './EnergyPips.vue';
import MoveChips from './MoveChips.vue';
import { effectOf, iconOf, outlookOf, pips } from './moves';

export const arena: ScreensOf<'arena'> = {
  Setup: ArenaSetup,
  Editor: ArenaEditor,
  Vitals: EnergyPips,
  Moves: MoveChips,
  guardOf: ({ parrying, mover }, side) => (parrying && mover !== side ? 'Parrying' : undefined),

  buttons(matchup, position) {
    const { moves, energy } = matchup.fighters[position.mover];
    const gain = position.energy[position.mover] < energy ? ' · gains\u00a0◆' : '';
    return moves.map((move, index) => ({
      choice: String(index + 1),
      icon: iconOf(move),
      label: move.name,
      detail: effectOf(move) + (move.cost > 0 ? ` · costs\u00a0${pips(move.cost)}` : gain),
      now: outlookOf(matchup, position, move, index),
    }));
  },

  scene({ fighters }, { action, event, before }) {
    const move = fighters[before.mover].moves[Number(action) - 1];
    const icon = move ? iconOf(move) : 'broadsword';
    if (event === 'heal' || event === 'parry') return { kind: event, icon };
    const fate = event === 'miss' ? 'missed' : event === 'returned' ? event : undefined;
    return { kind: isThrown(icon) ? 'shot' : 'lunge', icon, fate };
  },

  help: {
    aim: 'Two fighters take turns, each with up to five moves of their own, on keys 1 to 5. A move with no cost gains one energy (◆), and stronger moves spend it. There are three kinds:',
    keys: {
      'A blow': 'Your foe loses one roll. Some blows may miss, drain energy, or pierce a parry.',
      'A parry':
        'Until your next turn, a blow that does not pierce hits whoever threw it. Your foe can see this.',
      'A heal': 'Regain one roll, never above your starting health. Its uses are limited.',
    },
    file: 'Each fighter’s name, health, energy and moves, in YAML. The editor writes it for you.',
  },
};
