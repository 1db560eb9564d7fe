import { plural } from '../../../basics/phrases';
import { forBoth } from '../../../basics/sides';
import { exerciseOf, type Declared } from '../examine';
import type { Files } from '../../conversation/conversation';
import type { Exercise } from '../exercise';
import { RANGE_NAMES, type DuelSkirmish } from '../../../games/duel-skirmish/rules/scenario';
import { ending } from './ending';
import { Examiner } from './examiner';
import { LearntProgram } from '../../conversation/learnt-program';
import { usesSwitch } from './switch';
import { fight } from './fight';
import { messages } from './messages';
import { menu, missingFile, readsFile } from './opening';
import { potionCap, potionLimit } from './potion-limits';
import { resultsFile } from './results';
import { potion } from './potion';
import { random, strikes } from './rolls';
import { invalidEntry, turnOrder } from './turns';

const ENDS = 'Both ends of the range come up, and the new health is shown.';

function checksOf(
  game: DuelSkirmish['game'],
  { input, results }: Files,
  potions: number,
): Declared<Examiner>[] {
  const isDuel = game === 'duel';
  const { ability } = RANGE_NAMES[game];
  return [
    {
      id: 'reads-file',
      title: 'Reads its file',
      rule: `Before the first move, the program shows the ${isDuel ? 'names and health' : 'location, names, health and weapons'} in ${input}.`,
      judge: readsFile,
    },
    {
      id: 'missing-file',
      title: 'Copes without its file',
      rule: `With no ${input}, the program says so and exits without playing.`,
      judge: missingFile,
    },
    {
      id: 'menu',
      title: 'Shows each fighter’s menu',
      rule: `Each fighter’s menu names their own ${ability}${isDuel ? '' : ', and shows the potions left'}.`,
      judge: menu,
    },
    {
      id: 'turn-order',
      title: 'Takes turns',
      rule: 'The first fighter in the file moves first, and then they alternate. Each prompt says whose turn it is, and a health given with it is true.',
      judge: turnOrder,
    },
    isDuel
      ? {
          id: 'attack',
          title: 'The attack',
          rule: `The foe loses one roll of the first range. ${ENDS}`,
          judge: strikes('attack'),
        }
      : {
          id: 'attack',
          title: 'The Fight',
          rule: `Both roll the first range, and the lower roller loses the difference. ${ENDS}`,
          judge: fight,
        },
    {
      id: 'ability',
      title: `The ${ability}`,
      rule: `The foe loses one roll of the second range. ${ENDS}`,
      judge: strikes('ability'),
    },
    {
      id: 'potion',
      title: 'The potion',
      rule: `The fighter gains one roll of the third range. ${ENDS}`,
      judge: potion,
    },
    {
      id: 'potion-cap',
      title: 'Healing stops at full health',
      rule: 'Health never passes its starting value.',
      judge: potionCap,
    },
    {
      id: 'potion-limit',
      title: `${plural(potions, 'potion')} each`,
      rule: `Each fighter has ${plural(potions, 'potion')}, each spent whether capped or not. One more heals nothing${isDuel ? ', and loses the turn' : ''}.`,
      judge: potionLimit,
    },
    {
      id: 'invalid-entry',
      title: 'Asks again after a wrong entry',
      rule: 'A number outside the menu, or a letter, leaves the same fighter to choose again.',
      judge: invalidEntry,
    },
    {
      id: 'messages',
      title: 'Says what happens',
      rule: 'Each action’s message has each name, ability and health in its right place, and gives the true amount. An empty potion gets a message with that fighter’s name, and a wrong entry gets one too.',
      judge: messages,
    },
    {
      id: 'random',
      title: 'Rolls afresh each time',
      rule: 'Two runs at different times do not roll the same.',
      judge: random,
    },
    {
      id: 'ending',
      title: 'Ends the battle',
      rule: 'The battle ends as soon as either health is 0 or less. The program says who won, and exits.',
      judge: ending,
    },
    {
      id: 'results-file',
      title: 'Writes its results',
      rule: `${results} holds the opening, every action and the ending, with the screen’s names and numbers and no menu.`,
      judge: resultsFile,
    },
    {
      id: 'switch',
      title: 'Chooses with a switch',
      rule: 'A switch statement runs between an entry and its action.',
      needsSource: true,
      judge: usesSwitch,
    },
  ];
}

export const duelSkirmishExercise = (game: DuelSkirmish['game'], files: Files, potions: number): Exercise =>
  exerciseOf(
    checksOf(game, files, potions),
    { files, takesKeys: true, provesPlay: ['attack', 'ability'] },
    (subject) => {
      const program = new LearntProgram(subject, game, files, potions);
      return forBoth((variant) => new Examiner(program, variant));
    },
  );
