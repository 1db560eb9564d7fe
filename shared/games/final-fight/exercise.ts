/** The one exercise whose wording is fixed, so its output is compared letter for letter. */

import { plainText } from '../../battle/spans';
import { outcomeOf } from '../../battle/turn';
import { asText, describeWrongFile, excerpt, fail, TROUBLE } from '../../exercise/evidence';
import { notChecked, pass, type Exercise, type Finding, type Run, type Trial } from '../../exercise/exercise';
import { quote } from '../../text/values';
import { finalFightVoice, ROSTER_MENU } from './narration';
import { encounterOf, fightRules } from './rules';
import { draftOfRoster, type Roster } from './scenario';
import { writeRoster } from './write';

const rosterOf = (...rows: [string, number, number, number][]): Roster => ({
  game: 'final-fight',
  monsters: rows.map(([name, hp, attack, defense]) => ({ name, hp, attack, defense })),
});

/**
 * Between them: a blow that armour cuts to 1 for either side, a fall at exactly 0 for either, and both endings.
 * None has an attack equal to a defense or both dying, which the exercise leaves open.
 */
const ROSTERS = [
  rosterOf(['Goblin', 5, 1, 1], ['Guard', 35, 18, 26], ['Giant', 50, 30, 31], ['Scurrius', 100, 60, 30]),
  rosterOf(['Newt', 70, 20, 10], ['Tortoise', 3, 40, 60], ['Wyvern', 400, 65, 5], ['Moth', 1, 0, 0]),
] as const;

const INVALID = ['-1', '4', 'banana'];
const ASKED_AGAIN = `${ROSTER_MENU.prompt}${ROSTER_MENU.invalid}\n`;

function transcriptOf(roster: Roster, picked: number): string {
  const lines = [...ROSTER_MENU.list(roster)];
  const encounter = encounterOf(roster, picked);
  if (!encounter) return '';
  const voice = finalFightVoice(encounter);
  const menuLength = lines.length;
  let position = fightRules.opening(encounter);
  while (outcomeOf(position) === null) {
    const turn = fightRules.play(encounter, position, 'round', { roll: ({ min }) => min });
    lines.push(...voice.turn(turn).map(plainText));
    position = turn.after;
  }
  lines.push(...voice.ending(position).map(plainText));
  return lines.map((line, at) => `${at === menuLength ? ROSTER_MENU.prompt : ''}${line}\n`).join('');
}

const trialOf = (roster: Roster, ...keys: string[]): Trial => ({
  input: writeRoster(draftOfRoster(roster)),
  keys,
});

/** On Windows, a program's "\n" comes out as two bytes. */
const printed = (run: Run): string => run.stdout.replaceAll('\r\n', '\n');

function compare(trial: Trial, run: Run, wanted: string, lead = ''): Finding | undefined {
  const seen = printed(run);
  if (seen === wanted && run.end === 'exited') return undefined;
  let at = 0;
  while (at < wanted.length && seen[at] === wanted[at]) at++;
  const start = wanted.lastIndexOf('\n', at - 1) + 1;
  const lineOf = (text: string): string =>
    at > 0 && start >= text.length
      ? 'the end of the output'
      : quote(text.slice(at && start).split('\n')[0] ?? '');
  const number = wanted.slice(0, at).split('\n').length;
  const trouble = run.end === 'exited' ? '' : `The program ${TROUBLE[run.end]}. `;
  const expected = lineOf(wanted);
  const found = lineOf(seen);
  const difference =
    seen === wanted
      ? 'It should exit once the fight is over.'
      : `Line ${number} should be ${expected}, but it is ${found === expected ? `different at column ${at - start + 1}, in its spaces, colours or line end` : found}.`;
  return fail(trial, { message: lead + trouble + difference, expected, seen: found }, excerpt(seen, at));
}

export const fightExercise: Exercise = {
  takesKeys: false,
  checks: [
    {
      id: 'transcript',
      title: 'Prints the exact text',
      rule: 'What the program prints must match the exercise letter for letter, spaces included.',
    },
    {
      id: 'invalid-entry',
      title: 'Asks again after a wrong entry',
      rule: 'After -1, 4 or a word, the program must print “Invalid Monster” and ask again.',
    },
  ],

  async *examine({ run, fileNames }) {
    const [standard] = ROSTERS;
    const plain = await run(trialOf(standard, '2'));
    if (!plain.output.includes('Scurrius') && plain.end === 'exited') {
      const without = await run({ input: null, keys: ['2'] });
      if (without.output === plain.output) {
        const message = describeWrongFile('monsters.txt', '', fileNames, asText(plain.output));
        const charge = { message, expected: 'The four monsters', seen: 'None of them' };
        yield ['transcript', fail(trialOf(standard, '2'), charge, excerpt(plain.output, 0))];
        yield ['invalid-entry', notChecked('It does not read its file.')];
        return;
      }
    }

    let transcript = compare(trialOf(standard, '2'), plain, transcriptOf(standard, 2));
    const fights = transcript
      ? []
      : ROSTERS.flatMap((roster) => roster.monsters.map((_, picked) => ({ roster, picked })));
    const faults = fights.map(async ({ roster, picked }) => {
      const trial = trialOf(roster, String(picked));
      return compare(trial, await run(trial), transcriptOf(roster, picked));
    });
    transcript ??= (await Promise.all(faults)).find(Boolean);
    yield ['transcript', transcript ?? pass(`All ${fights.length} fights were printed exactly.`)];

    // Judged against the program's own text, so that a fault in the fight is not counted twice.
    if (plain.end !== 'exited' || !printed(plain).includes(ROSTER_MENU.prompt)) {
      yield [
        'invalid-entry',
        notChecked('This needs the program to ask for a monster in the exercise’s words, and then finish.'),
      ];
      return;
    }
    const wanted = printed(plain).replace(ROSTER_MENU.prompt, ASKED_AGAIN + ROSTER_MENU.prompt);
    const answers = INVALID.map(async (entry) => {
      const trial = trialOf(standard, entry, '2');
      return compare(trial, await run(trial), wanted, `“${entry}” was typed. `);
    });
    yield [
      'invalid-entry',
      (await Promise.all(answers)).find(Boolean) ?? pass('It asks again after -1, 4 and a word.'),
    ];
  },
};
