import { failure, success } from '../../../basics/result';
import { Inspector } from '../../../text/cells';
import type { RosterRules } from '../../game';
import { describeForecast, ROSTER_MENU } from './narration';
import { forecastFor, PLAYER } from './rules';
import { checkCharacter, type Roster } from './scenario';

const OUTCOMES = { 0: 'win', 1: 'loss', 'both-fell': 'both-fell' };

/** The index that a typed entry picks from a roster, counted from 0. */
export function monsterOfEntry({ monsters }: Roster, entry: string): number | undefined {
  const digits = entry.trim();
  return /^\d+$/.test(digits) && Number(digits) < monsters.length ? Number(digits) : undefined;
}

export const rosterRules: RosterRules<Roster> = {
  menu: ROSTER_MENU,
  unlisted: 'The roster has no such monster.',
  pick: monsterOfEntry,

  only: (roster, picked) => ({ ...roster, monsters: roster.monsters.slice(picked, picked + 1) }),

  stillLists: (now, { monsters: [met] }) =>
    now.monsters.some(
      ({ name, hp, attack, defense }) =>
        name === met?.name && hp === met.hp && attack === met.attack && defense === met.defense,
    ),

  withHero(roster, typed) {
    const parts = typed.split(',').map((text) => ({ text }));
    const [hp, attack, defense] = parts.splice(-3);
    if (!hp || !attack || !defense || parts.length === 0)
      return failure('A hero is a name, health, attack and defense, such as "Ada,300,80,40".');
    const inspect = new Inspector();
    const name = { text: parts.map(({ text }) => text).join() };
    const hero = checkCharacter({ name, hp, attack, defense }, inspect, 'hero');
    return inspect.faults[0] ? failure(inspect.faults[0].message) : success({ ...roster, hero });
  },

  outcomes({ monsters, hero = PLAYER }) {
    const fights = monsters.map((monster) => ({ name: monster.name, ...forecastFor(hero, monster) }));
    return {
      fights: fights.map(({ name, outcome, rounds, hp: [playerHp, monsterHp] }) => ({
        name,
        outcome: OUTCOMES[outcome],
        rounds,
        playerHp,
        monsterHp,
      })),
      lines: fights.map((fight, index) => `${index} - ${fight.name}: ${describeForecast(fight)}`),
    };
  },
};
