import type { Side } from '#engine/basics';
import type { PositionOf } from '#engine/games';
import { ACTIONS, type Action, type DuelSkirmish } from '#engine/games/duel-skirmish';
import type { IconName } from '../../ui/art/catalogue';
import { abilityIconOf, isThrown } from '../../ui/art/match';
import { describeRange, labelOf } from '../../ui/words';
import type { ScreensOf, Scene } from '../game';
import DuelSkirmishEditor from './DuelSkirmishEditor.vue';
import DuelSkirmishSetup from './DuelSkirmishSetup.vue';
import PotionRack from './PotionRack.vue';

type DuelSkirmishPosition = PositionOf<'duel'>;

const SCENES: Record<string, Scene['kind']> = {
  attack: 'lunge',
  fight: 'clash',
  ability: 'shot',
  potion: 'heal',
};

function iconOf({ game, fighters }: DuelSkirmish, side: Side, action: string): IconName {
  if (action === 'ability')
    return abilityIconOf(fighters[side].ability, game === 'duel' ? 'magic-swirl' : 'piercing-sword');
  if (action === 'potion') return 'health-potion';
  return game === 'duel' ? 'broadsword' : 'sword-clash';
}

function detailOf(matchup: DuelSkirmish, { potions, mover }: DuelSkirmishPosition, action: Action): string {
  const range = describeRange(matchup[action]);
  if (action === 'potion')
    return potions[mover] > 0 ? `Heals ${range} · ${potions[mover]} left` : 'None left · loses the turn';
  return action === 'attack' && matchup.game === 'skirmish' ? `Both roll ${range}` : `${range} damage`;
}

const matchup: Omit<ScreensOf<'duel'>, 'help'> = {
  Setup: DuelSkirmishSetup,
  Editor: DuelSkirmishEditor,
  Vitals: PotionRack,
  buttons: (matchup, position, mover) =>
    ACTIONS.map((action) => ({
      choice: action,
      icon: iconOf(matchup, mover, action),
      label: labelOf(matchup, { ...position, mover }, action),
      detail: detailOf(matchup, { ...position, mover }, action),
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
  ...matchup,
  help: {
    aim,
    keys: { Attack: 'Your foe loses one roll of the first range.', Spell: ABILITY, Potion: POTION },
    file: 'Each fighter’s name, health and spell, then the three ranges. Join the words of a name with underscores.',
  },
};

export const skirmish: ScreensOf<'skirmish'> = {
  ...matchup,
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
