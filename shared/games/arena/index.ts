import type { Game } from '../game';
import { checkArena } from './check';
import { arenaFrom } from './convert';
import { arenaLadder } from './ladder';
import { arenaMenu, arenaVoice } from './narration';
import { readArena } from './read';
import { reviseArena } from './revise';
import { arenaRules, type ArenaPosition } from './rules';
import { ARENAS } from './samples';
import { arenaShape, draftOfArena, type Arena, type ArenaDraft } from './scenario';
import { arenaSolver } from './solver';
import { describeArena, writeArena } from './write';

export const arena: Game<Arena, ArenaDraft, Arena, ArenaPosition> = {
  title: 'Arena',
  input: 'arena.yaml',
  results: 'arenaResults.txt',
  samples: ARENAS,
  format: {
    layout: 'An Arena is YAML or JSON with two “fighters”, each with a name, health and moves.',
    resultsStart: /^.{1,200} \(\d+ HP\) faces /,
    resultsNames: /^(.{1,200}) \(\d+ HP\) faces (.{1,200}) \(\d+ HP\)/,
    shape: arenaShape,
    read: readArena,
    draftOf: draftOfArena,
    check: checkArena,
    write: writeArena,
    revise: reviseArena,
    describe: describeArena,
  },
  matchup: (scenario) => scenario,
  rules: { ...arenaRules, voice: arenaVoice, menu: arenaMenu },
  solver: arenaSolver,
  ladder: arenaLadder,
  convert: arenaFrom,
};
