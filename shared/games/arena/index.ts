import type { Game } from '../game';
import { castRules, pairFrom } from './cast';
import { checkCast } from './check';
import { arenaFrom } from './convert';
import { describeCast } from './describe';
import { draftOfCast, type ArenaDraft } from './draft';
import { arenaMenu, arenaVoice } from './narration';
import type { ArenaPosition } from './position';
import { readArena } from './read';
import { reviseArena } from './revise';
import { arenaRules } from './rules';
import { ARENAS } from './samples';
import { castShape, type Arena, type Cast } from './scenario';
import { arenaSolver } from './solver';
import { writeArena } from './write';

export const arena: Game<Cast, ArenaDraft, Arena, ArenaPosition> = {
  title: 'Arena',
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
  solver: arenaSolver,
  convert: arenaFrom,
};
