import type { Game } from '../game';
import { checkBout } from './check';
import { duelMenu, duelVoice } from './duel-narration';
import { readBout } from './read';
import { boutRules, type BoutPosition } from './rules';
import { DUELS, SKIRMISHES } from './samples';
import { boutShape, draftOfBout, type Bout, type BoutDraft } from './scenario';
import { skirmishMenu, skirmishVoice } from './skirmish-narration';
import { boutSolver } from './solver';
import { describeBout, plainBout, reviseBout, writeBout } from './write';

type BoutGame = Game<Bout, BoutDraft, Bout, BoutPosition>;

const format = {
  shape: boutShape,
  read: readBout,
  draftOf: draftOfBout,
  check: checkBout,
  write: writeBout,
  revise: reviseBout,
  describe: describeBout,
  plain: plainBout,
};

export const duel: BoutGame = {
  title: 'Duel',
  input: 'characterInfo.txt', results: 'battleResults.txt',
  samples: DUELS,
  format: {
    ...format,
    layout: 'A Duel is two fighters (Some_Hero 157 Fireball) and three ranges (5 25), a line each.',
    resultsStart: /^\S+ \(\d+ HP\) will battle /,
    resultsNames: /^(\S+) \(\d+ HP\) will battle (\S+) /,
  },
  matchup: (bout) => bout,
  rules: { ...boutRules, voice: duelVoice, menu: duelMenu },
  solver: boutSolver,
};

export const skirmish: BoutGame = {
  ...duel,
  title: 'Skirmish',
  input: 'rpg-data.txt', results: 'rpg-results.txt',
  samples: SKIRMISHES,
  format: {
    ...format,
    layout: 'A Skirmish is the same under a line with its location.',
    resultsStart: /^=+ The Battle of /,
    resultsNames: /^=+ The Battle of .*\s+(\S+) .*\s+vs\.\s+(\S+) /,
  },
  rules: { ...boutRules, voice: skirmishVoice, menu: skirmishMenu },
};
