/** A student's Duel or Skirmish as a plain function, in a made-up language, so that checks can be tested with no compiler. */

import { seededDice } from '#engine/battle';
import { testProgram, watched, type Answer, type RunSetup, type WatchedRun } from '#engine/grading';
import { valueOf } from './results';

export interface Style {
  game: 'duel' | 'skirmish';
  /** Twelve different words, which stand in for the program's language. */
  words: string[];
  hasBoard: boolean;
  hasHealthInPrompt: boolean;
  /** The message for a blow begins with the one who is hurt. */
  isPassive: boolean;
  hasOwnFileWords: boolean;
}

/** Each fault, and the check that must fail for it. */
export const FAULTS = {
  'the prompt always names the first fighter': 'turn-order',
  'the prompt gives the foe’s health': 'turn-order',
  'the prompt gives the starting health': 'turn-order',
  'the turn never passes': 'turn-order',
  'the opening swaps the healths': 'reads-file',
  'the menu offers the foe’s ability': 'menu',
  'a blow is told with the foe’s ability': 'messages',
  'the second fighter’s blow is told as the first’s': 'messages',
  'a blow states another amount': 'messages',
  'the foe is said to be out of potions': 'messages',
  'the file names the target as the attacker': 'results-file',
  'the file lacks the second fighter’s ability': 'results-file',
  'the file has the other winner': 'results-file',
  'the ability never rolls its maximum': 'ability',
  'the potion passes the start': 'potion-cap',
  'there are four potions': 'potion-limit',
  'a wrong entry costs the turn': 'invalid-entry',
  'it goes on at exactly 0': 'ending',
  'it stops at 1': 'ending',
  'a winner is named with no file': 'missing-file',
  'the dice are never seeded': 'random',
} as const;
export type Fault = keyof typeof FAULTS;

function play(
  style: Style,
  fault: Fault | undefined,
  { input }: RunSetup,
  answer: Answer,
  seed: number,
): WatchedRun {
  const [meets, turn, hits, left, drinks, dry, wrong, missing, life, logs, draw, pick] = style.words;
  const has = (name: Fault) => fault === name;
  const dice = seededDice(has('the dice are never seeded') ? 0 : seed);
  let [output, unread, file] = ['', '', ''];
  const print = (line: string) => ((output += `${line}\n`), (unread += `${line}\n`));
  const tell = (line: string, written = line) => (print(line), (file += written && `${written}\n`));
  const ended = (end: WatchedRun['end']): WatchedRun => ({
    ...{ end, seed, output, stdout: output, rest: unread, results: input === null ? null : file },
    ...{
      otherFiles: [],
      opened: [style.game === 'duel' ? 'characterInfo.txt' : 'rpg-data.txt'],
      made: [],
      seedings: 1,
      beforeSwitch: [],
    },
  });
  if (input === null) {
    print(`${missing} ${wrong}!`);
    if (has('a winner is named with no file')) print(' wins!');
    return ended('exited');
  }

  const fields = input.trim().split(/\s+/);
  const place = style.game === 'skirmish' ? fields.shift() : '';
  const fighters = [0, 3].map((at) => ({
    name: fields[at],
    start: Number(fields[at + 1]),
    hp: Number(fields[at + 1]),
    ability: fields[at + 2],
    potions: has('there are four potions') ? 4 : 3,
  }));
  const roll = (action: number) =>
    dice.roll({
      min: Number(fields[4 + 2 * action]),
      max:
        Number(fields[5 + 2 * action]) - Number(action === 2 && has('the ability never rolls its maximum')),
    });
  tell(`${meets} ${place}`);
  for (const [side, { name, ability }] of fighters.entries())
    tell(
      `${name}, ${fighters[has('the opening swaps the healths') ? 1 - side : side]!.hp} ${life}, ${ability}`,
    );

  const least = has('it goes on at exactly 0') ? 0 : has('it stops at 1') ? 2 : 1;
  for (let side = 0; fighters.every(({ hp }) => hp >= least);) {
    const [me, foe] = [fighters[side]!, fighters[1 - side]!];
    const health = has('the prompt gives the foe’s health')
      ? foe.hp
      : has('the prompt gives the starting health')
        ? me.start
        : me.hp;
    print(
      `${turn} ${(has('the prompt always names the first fighter') ? fighters[0]! : me).name}${style.hasHealthInPrompt ? ` (${health})` : ''}`,
    );
    print(
      `1. ${hits}\n2. ${(has('the menu offers the foe’s ability') ? foe : me).ability}\n3. ${drinks} (${me.potions})\n${pick}:`,
    );
    const typed = answer(unread);
    unread = '';
    if (typed === undefined) return ended('waiting');

    const blow = (from: typeof me, to: typeof me, amount: number, ability = '') => {
      to.hp -= amount;
      const [by, on] =
        side === 1 && has('the second fighter’s blow is told as the first’s') ? [to, from] : [from, to];
      const stated = has('a blow states another amount') ? amount + 3 : amount;
      const words = (a = by.name, b = on.name, verb = hits) =>
        `${style.isPassive ? `${b} ${verb} ${a}` : `${a} ${verb} ${b}`} ${ability} ${stated}. ${to.name} ${left} ${to.hp}`;
      const isLost = side === 1 && ability && has('the file lacks the second fighter’s ability');
      tell(
        words(),
        isLost
          ? ''
          : words(
              has('the file names the target as the attacker') ? on.name : by.name,
              on.name,
              style.hasOwnFileWords ? logs : hits,
            ),
      );
    };
    if (typed === '1' && style.game === 'skirmish') {
      const gap = roll(1) - roll(1);
      if (gap === 0) tell(`${me.name} ${draw}`);
      else blow(gap > 0 ? me : foe, gap > 0 ? foe : me, Math.abs(gap));
    } else if (typed === '1') blow(me, foe, roll(1));
    else if (typed === '2')
      blow(me, foe, roll(2), (has('a blow is told with the foe’s ability') ? foe : me).ability);
    else if (typed !== '3') {
      print(`${wrong} ${pick}`);
      if (!has('a wrong entry costs the turn')) continue;
    } else if (me.potions === 0)
      tell(`${(has('the foe is said to be out of potions') ? foe : me).name} ${dry}`);
    else {
      const amount = roll(3);
      me.potions--;
      me.hp = Math.min(me.hp + amount, has('the potion passes the start') ? Infinity : me.start);
      tell(`${me.name} ${drinks} ${amount}. ${me.name} ${left} ${me.hp}`);
    }
    if (style.hasBoard) print(fighters.map(({ name, hp }) => `${name}: ${hp}`).join(' | '));
    if (!has('the turn never passes')) side = 1 - side;
  }
  const winner = fighters[0]!.hp > fighters[1]!.hp ? 0 : 1;
  tell(
    `${fighters[winner]!.name} wins!`,
    `${fighters[has('the file has the other winner') ? 1 - winner : winner]!.name} wins!`,
  );
  return ended('exited');
}

export async function checksOfModel(style: Style, fault?: Fault) {
  let runs = 0;
  const converse = () => watched((setup, answer) => play(style, fault, setup, answer, runs++), []);
  return valueOf(await testProgram(style.game, {}, { converse, keys: undefined, fileNames: [] }));
}
