import type { Game } from '../game';
import { checkBout } from './check';
import { duelMenu, duelVoice } from './duel-narration';
import { boutExercise } from './exercise';
import { readBout } from './read';
import { boutRules, type BoutPosition } from './rules';
import { DUELS, SKIRMISHES } from './samples';
import { boutShape, draftOfBout, type Bout, type BoutDraft } from './scenario';
import { skirmishMenu, skirmishVoice } from './skirmish-narration';
import { boutSolver } from './solver';
import { describeBout, plainBout, reviseBout, writeBout } from './write';

type BoutGame = Game<Bout, BoutDraft, Bout, BoutPosition>;

const bout = {
  ...boutRules,
  shape: boutShape,
  read: readBout,
  draftOf: draftOfBout,
  check: checkBout,
  write: writeBout,
  revise: reviseBout,
  describe: describeBout,
  plain: plainBout,
  solver: boutSolver,
};

const DUEL_FILES = { input: 'characterInfo.txt', results: 'battleResults.txt' };
const SKIRMISH_FILES = { input: 'rpg-data.txt', results: 'rpg-results.txt' };

export const duel: BoutGame = {
  ...bout,
  title: 'Duel',
  ...DUEL_FILES,
  exercise: boutExercise('duel', DUEL_FILES),
  layout: 'A Duel is two fighters (Some_Hero 157 Fireball) and three ranges (5 25), a line each.',
  resultsStart: /^\S+ \(\d+ HP\) will battle /,
  resultsNames: /^(\S+) \(\d+ HP\) will battle (\S+) /,
  samples: DUELS,
  voice: duelVoice,
  menu: duelMenu,
};

export const skirmish: BoutGame = {
  ...bout,
  title: 'Skirmish',
  ...SKIRMISH_FILES,
  exercise: boutExercise('skirmish', SKIRMISH_FILES),
  layout: 'A Skirmish is the same under a line with its location.',
  resultsStart: /^=+ The Battle of /,
  resultsNames: /^=+ The Battle of .*\s+(\S+) .*\s+vs\.\s+(\S+) /,
  samples: SKIRMISHES,
  voice: skirmishVoice,
  menu: skirmishMenu,
};
