import type { Side } from '#engine/basics';
import { gameOf, type PositionOf } from '#engine/games';
import { ACTIONS, POTIONS, type Action, type DuelSkirmish } from '#engine/games/duel-skirmish';
import VersusSetup from '../../features/battle/VersusSetup.vue';
import type { IconName } from '../../ui/art/catalogue';
import { abilityIconOf, isThrown } from '../../ui/art/match';
import type { MoveFace } from '../../ui/cards';
import { describeRange, labelOf } from '../../ui/words';
import type { ScreensOf, Scene } from '../game';
import DuelSkirmishEditor from './DuelSkirmishEditor.vue';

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

function faceOf(matchup: DuelSkirmish, position: DuelSkirmishPosition, action: Action): MoveFace {
  const { potions, mover } = position;
  const range = describeRange(matchup[action]);
  const face = {
    choice: action,
    icon: iconOf(matchup, mover, action),
    label: labelOf(matchup, position, action),
    name: gameOf(matchup).commentary?.facts(matchup, position, action).name,
  };
  if (action === 'potion')
    return {
      ...face,
      figure: `+${range}`,
      unit: 'health',
      tags: [
        potions[mover] > 0
          ? { text: `${potions[mover]} left` }
          : { text: 'None left: loses the turn', tone: 'bad' },
      ],
    };
  const finishes = gameOf(matchup).tactics?.finishing(matchup, position, action);
  return {
    ...face,
    figure: range,
    unit: action === 'attack' && matchup.game === 'skirmish' ? 'both roll' : 'damage',
    tags:
      finishes === 'never'
        ? []
        : [{ text: finishes === 'surely' ? 'Wins' : 'Could win', tone: 'gold', icon: 'tombstone' }],
    isDeadly: finishes !== 'never',
  };
}

const matchup: Omit<ScreensOf<'duel'>, 'help'> = {
  Setup: VersusSetup,
  Editor: DuelSkirmishEditor,
  vitalsOf: (_, { potions }, side) => ({
    tags: [],
    supply: {
      held: potions[side],
      most: POTIONS,
      icon: 'health-potion',
      label: `${potions[side]} of ${POTIONS} potions left`,
    },
  }),
  buttons: (matchup, position, mover) =>
    ACTIONS.map((action) => faceOf(matchup, { ...position, mover }, action)),
  sheet: (matchup, mover) =>
    ACTIONS.map((action) => ({
      ...faceOf(matchup, { ...gameOf(matchup).rules.opening(matchup), mover }, action),
      tags: [],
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
