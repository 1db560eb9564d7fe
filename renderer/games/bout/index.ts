import { ACTIONS, type Action, type Bout, type PositionOf, type Side } from '#engine';
import type { IconName } from '../../art/catalogue';
import { abilityIconOf, isThrown } from '../../art/match';
import { describeRange, labelOf } from '../../words';
import type { ScreensOf, Scene } from '../game';
import BoutEditor from './BoutEditor.vue';
import BoutSetup from './BoutSetup.vue';
import PotionRack from './PotionRack.vue';

type BoutPosition = PositionOf<'duel'>;

const SCENES: Record<string, Scene['kind']> = {
  attack: 'lunge',
  fight: 'clash',
  ability: 'shot',
  potion: 'heal',
};

function iconOf({ game, fighters }: Bout, side: Side, action: string): IconName {
  if (action === 'ability')
    return abilityIconOf(fighters[side].ability, game === 'duel' ? 'magic-swirl' : 'piercing-sword');
  if (action === 'potion') return 'health-potion';
  return game === 'duel' ? 'broadsword' : 'sword-clash';
}

function detailOf(bout: Bout, { potions, mover }: BoutPosition, action: Action): string {
  const range = describeRange(bout[action]);
  if (action === 'potion')
    return potions[mover] > 0 ? `Heals ${range} · ${potions[mover]} left` : 'None left · loses the turn';
  return action === 'attack' && bout.game === 'skirmish' ? `Both roll ${range}` : `${range} damage`;
}

const bout: Omit<ScreensOf<'duel'>, 'help'> = {
  Setup: BoutSetup,
  Editor: BoutEditor,
  Vitals: PotionRack,
  buttons: (matchup, position) =>
    ACTIONS.map((action) => ({
      choice: action,
      icon: iconOf(matchup, position.mover, action),
      label: labelOf(matchup, position, action),
      detail: detailOf(matchup, position, action),
    })),
  scene(matchup, { event, action, before }) {
    const kind = SCENES[event] ?? 'fumble';
    const icon = iconOf(matchup, before.mover, action);
    return { kind: kind === 'shot' && !isThrown(icon) ? 'lunge' : kind, icon };
  },
};

const aim = 'Two fighters take turns. The first to fall to 0 health loses.';
const ABILITY = 'Your foe loses one roll of the second range.';
const POTION =
  'Regain one roll of the third range, never above your starting health. You have three. With none left, you lose the turn.';

export const duel: ScreensOf<'duel'> = {
  ...bout,
  help: {
    aim,
    keys: { Attack: 'Your foe loses one roll of the first range.', Spell: ABILITY, Potion: POTION },
    file: 'Each fighter’s name, health and spell, then the three ranges. Join the words of a name with underscores.',
  },
};

export const skirmish: ScreensOf<'skirmish'> = {
  ...bout,
  help: {
    aim,
    keys: {
      Fight: 'You both roll the first range, and the lower roller loses the difference. That may be you.',
      Weapon: ABILITY,
      Potion: POTION,
    },
    file: 'The location, each fighter’s name, health and weapon, then the three ranges.',
  },
};
