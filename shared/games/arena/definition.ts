import type { Game } from '../game';
import { castRules, pairFrom } from './rules/cast';
import { checkCast } from './format/check';
import { arenaFrom } from './format/convert';
import { describeCast } from './rules/describe';
import { draftOfCast, type ArenaDraft } from './format/draft';
import { arenaMenu, arenaVoice } from './rules/narration';
import type { ArenaPosition } from './rules/position';
import { readArena } from './format/read';
import { reviseArena } from './format/revise';
import { arenaRules } from './rules/rules';
import { ARENAS } from './samples';
import { castShape, type Arena, type Cast } from './rules/scenario';
import { arenaSolving } from './solver';
import { writeArena } from './format/write';

export const arena: Game<Cast, ArenaDraft, Arena, ArenaPosition> = {
  title: 'Arena',
  about: 'Each fighter has moves of their own, and energy or mana to spend on them.',
  input: 'arena.yaml',
  results: 'arenaResults.txt',
  samples: ARENAS,
  format: {
    layout: 'An Arena is YAML or JSON with 2 to 12 “fighters”, each with a name, health and moves.',
    resultsStart: /^.{1,200} \(\d+ HP\) faces /,
    resultsNames: /^(.{1,200}) \(\d+ HP\) faces (.{1,200}) \(\d+ HP\)/,
    shape: castShape,
    read: readArena,
    draftOf: draftOfCast,
    check: checkCast,
    write: writeArena,
    revise: reviseArena,
    describe: describeCast,
  },
  matchup: (cast) => pairFrom(cast, [0, 1]),
  cast: castRules,
  rules: { ...arenaRules, voice: arenaVoice, menu: arenaMenu },
  ...arenaSolving,
  convert: arenaFrom,
};
