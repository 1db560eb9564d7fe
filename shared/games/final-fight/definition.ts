import { plural } from '../../basics/phrases';
import type { Game } from '../game';
import { finalFightVoice, ROSTER_MENU } from './rules/narration';
import { readRoster } from './format/read';
import { rosterRules } from './rules/roster';
import { encounterOf, fightRules, type Encounter, type FightPosition } from './rules/rules';
import { ROSTERS } from './samples';
import { checkRoster, draftOfRoster, rosterShape, type Roster, type RosterDraft } from './rules/scenario';
import { plainRoster, reviseRoster, writeRoster } from './format/write';

export const finalFight: Game<Roster, RosterDraft, Encounter, FightPosition> = {
  title: 'Final Fight',
  about: 'Pick a monster from a roster. Attack and defense decide it, with no dice.',
  input: 'monsters.txt',
  results: 'fightResults.txt',
  samples: ROSTERS,
  format: {
    layout:
      'A roster is a monster a line (Goblin 5 1 1), or a table with columns for name, hp, attack and defense.',
    resultsStart: /^(?:Monsters:\n +0 - |.{1,100} HP: -?\d+\n.{1,100} HP: -?\d+\n.{1,100} causes )/,
    resultsNames: /^(.{1,100}) HP: -?\d+\n(.{1,100}) HP: -?\d+\n.{1,100} causes /m,
    shape: rosterShape,
    read: readRoster,
    draftOf: draftOfRoster,
    check: checkRoster,
    write: writeRoster,
    revise: reviseRoster,
    plain: plainRoster,
    describe: (roster) => [
      `Final Fight, ${plural(roster.monsters.length, 'monster')}`,
      ...ROSTER_MENU.list(roster),
    ],
  },
  matchup: encounterOf,
  rules: { ...fightRules, voice: finalFightVoice },
  roster: rosterRules,
};
