import type { Game } from '../game';
import { checkDuelSkirmish } from './format/check';
import { duelMenu, duelVoice } from './rules/duel-narration';
import { readDuelSkirmish } from './format/read';
import { duelSkirmishRules, type DuelSkirmishPosition } from './rules/rules';
import { DUELS, SKIRMISHES } from './samples';
import {
  duelSkirmishShape,
  draftOfDuelSkirmish,
  type DuelSkirmish,
  type DuelSkirmishDraft,
} from './rules/scenario';
import { skirmishMenu, skirmishVoice } from './rules/skirmish-narration';
import { duelSkirmishSolving } from './solver';
import {
  describeDuelSkirmish,
  plainDuelSkirmish,
  reviseDuelSkirmish,
  writeDuelSkirmish,
} from './format/write';

type DuelSkirmishGame = Game<DuelSkirmish, DuelSkirmishDraft, DuelSkirmish, DuelSkirmishPosition>;

const format = {
  shape: duelSkirmishShape,
  read: readDuelSkirmish,
  draftOf: draftOfDuelSkirmish,
  check: checkDuelSkirmish,
  write: writeDuelSkirmish,
  revise: reviseDuelSkirmish,
  describe: describeDuelSkirmish,
  plain: plainDuelSkirmish,
};

export const duel: DuelSkirmishGame = {
  title: 'Duel',
  about: 'Take turns to attack, use an ability or drink one of three potions.',
  input: 'characterInfo.txt',
  results: 'battleResults.txt',
  samples: DUELS,
  format: {
    ...format,
    layout: 'A Duel is two fighters (Some_Hero 157 Fireball) and three ranges (5 25), a line each.',
    resultsStart: /^\S+ \(\d+ HP\) will battle /,
    resultsNames: /^(\S+) \(\d+ HP\) will battle (\S+) /,
  },
  matchup: (matchup) => matchup,
  rules: { ...duelSkirmishRules, voice: duelVoice, menu: duelMenu },
  ...duelSkirmishSolving,
};

export const skirmish: DuelSkirmishGame = {
  ...duel,
  title: 'Skirmish',
  about: 'Like a Duel, but in a fight both roll, and the lower roll takes the difference.',
  input: 'rpg-data.txt',
  results: 'rpg-results.txt',
  samples: SKIRMISHES,
  format: {
    ...format,
    layout: 'A Skirmish is the same under a line with its location.',
    resultsStart: /^=+ The Battle of /,
    resultsNames: /^=+ The Battle of .*\s+(\S+) .*\s+vs\.\s+(\S+) /,
  },
  rules: { ...duelSkirmishRules, voice: skirmishVoice, menu: skirmishMenu },
};
