import type { ScreensOf } from '../game';
import RosterEditor from './RosterEditor.vue';
import RosterSetup from './RosterSetup.vue';

export const finalFight: ScreensOf<'final-fight'> = {
  Setup: RosterSetup,
  Editor: RosterEditor,
  vitalsOf: ({ fighters }, _, side) => ({
    tags: [
      { icon: 'broadsword', text: `${fighters[side].attack} attack` },
      { icon: 'checked-shield', text: `${fighters[side].defense} defense` },
    ],
  }),
  pickAnother: 'Another monster',
  roles: ['You', 'Monster'],
  buttons: () => [
    {
      choice: 'round',
      icon: 'sword-clash',
      label: 'Next round',
      figure: 'Strike',
      unit: 'both at once',
      tags: [],
    },
    { choice: 'skip', icon: 'hourglass', label: 'Skip', figure: 'Fight on', unit: 'to the end', tags: [] },
  ],
  scene: () => ({ kind: 'exchange', icon: 'sword-clash' }),
  help: {
    aim: 'Pick a monster. There are no dice. You have 100 health, 45 attack and 15 defense, unless you set a hero of your own.',
    keys: {
      'Next round':
        'You both strike, for attack minus defense and at least 1. A dying monster still strikes, so both can fall.',
      Skip: 'Play all the remaining rounds at once.',
    },
    file: 'One monster a line: name, health, attack and defense. A spreadsheet saved as CSV works too.',
  },
};
