/**
 * The checks of Final Fight. It is the one exercise whose wording is fixed, so its output is compared letter for
 * letter.
 */

import { plainText } from '../../battle/spans';
import { outcomeOf } from '../../battle/turn';
import type { Files, ProgramUnderTest, SeenRun, Probe } from '../conversation/conversation';
import { endOf, fail, wrongFile } from './evidence';
import { exerciseOf, type Declared } from './examine';
import { notChecked, pass, type Exercise, type Finding, type CheckJudgement } from './exercise';
import { itemAt } from '../../basics/item-at';
import { listed } from '../../basics/phrases';
import { SOURCES } from '../sources';
import { finalFightVoice, ROSTER_MENU } from '../../games/final-fight/rules/narration';
import { encounterOf, fightRules } from '../../games/final-fight/rules/rules';
import type { Character, Roster } from '../../games/final-fight/rules/scenario';

const rosterOf = (...rows: [string, number, number, number][]): Roster => ({
  game: 'final-fight',
  monsters: rows.map(([name, hp, attack, defense]) => ({ name, hp, attack, defense })),
});

/**
 * The rosters that a program is given. Together they have a blow that armor cuts to 1 for either side, a fall at
 * exactly 0 for either, and both endings. None has an attack equal to a defense, or both fighters dying, which the
 * exercise leaves open.
 */
const ROSTERS = [
  rosterOf(['Goblin', 5, 1, 1], ['Guard', 35, 18, 26], ['Giant', 50, 30, 31], ['Scurrius', 100, 60, 30]),
  rosterOf(['Newt', 70, 20, 10], ['Tortoise', 3, 40, 60], ['Wyvern', 400, 65, 5], ['Moth', 1, 0, 0]),
] as const;

const INVALID = ['-1', '4', 'banana'];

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

/** The exercise leaves open how the file is broken into lines, so the program is given the first that it can read. */
const LAYOUTS: ((monster: Character) => string)[] = [
  ({ name, hp, attack, defense }) => `${name} ${hp} ${attack} ${defense}\n`,
  ({ name, hp, attack, defense }) => `${name}\n${hp} ${attack} ${defense}\n`,
  ({ name, hp, attack, defense }) => `${name}\n${hp}\n${attack}\n${defense}\n`,
];

interface Played {
  readonly setup: Probe;
  readonly run: SeenRun;
  readonly printed: string;
}

class FightExaminer {
  inputAs: string | undefined;
  private layout: (typeof LAYOUTS)[number] | undefined;

  constructor(
    readonly subject: ProgramUnderTest,
    readonly files: Files,
  ) {}

  async play(roster: Roster, keys: string[], layout?: (typeof LAYOUTS)[number]): Promise<Played> {
    const input = roster.monsters.map(layout ?? (this.layout ??= await this.findLayout())).join('');
    const setup = { input, inputAs: this.inputAs, keys };
    // A program may wait for Enter before it closes.
    const { run } = await this.subject.conversation.type({ ...setup, keys: [...keys, '', ''] });
    // On Windows, a program's "\n" comes out as two bytes.
    return { setup, run, printed: run.stdout.replaceAll('\r\n', '\n') };
  }

  private async findLayout(): Promise<(typeof LAYOUTS)[number]> {
    const [, roster] = ROSTERS;
    const isRead = ({ printed }: Played): boolean =>
      /Newt\W[^]*Tortoise\W[^]*\b400\b[^]*Moth\b(?! \d)/.test(printed);
    const { run } = await this.play(roster, ['0'], LAYOUTS[0]);
    for (const name of [undefined, ...this.subject.conversation.otherNames(run, [this.files.input])]) {
      this.inputAs = name;
      for (const layout of LAYOUTS) if (isRead(await this.play(roster, ['0'], layout))) return layout;
    }
    this.inputAs = undefined;
    return itemAt(LAYOUTS, 0);
  }
}

/**
 * A line with its spaces, its end and any other unseen character made visible, so that two lines that differ also look
 * different.
 */
function spelledOut(text: string, start: number): string {
  if (start >= text.length) return 'the end of the output';
  const [line = '', ...later] = text.slice(start).split('\n', 2);
  const visible = line
    .slice(0, 160)
    .replace(/ /g, '·')
    .replace(
      /[^\x21-\x7e·]/gu,
      (sign) => `<U+${Number(sign.codePointAt(0)).toString(16).toUpperCase().padStart(4, '0')}>`,
    );
  return `${visible}${later.length > 0 ? '⏎' : ' (and no line end)'}`;
}

function compare(played: Played, wanted: string, lead = ''): Finding | undefined {
  const { run, printed } = played;
  if (printed === wanted && run.end === 'exited') return undefined;
  let at = 0;
  while (at < wanted.length && printed[at] === wanted[at]) at++;
  const start = at && wanted.lastIndexOf('\n', at - 1) + 1;
  const number = wanted.slice(0, at).split('\n').length;
  const lines = printed.split('\n', number + 4);
  const ended = run.end === 'exited' ? '' : `${endOf(run)} `;
  const expected = spelledOut(wanted, start);
  const seen = spelledOut(printed, start);
  const complaint =
    printed === wanted
      ? {
          message: `${lead}${ended}It should exit once the fight is over.`,
          expected: 'The program to exit',
          seen: endOf(run),
        }
      : {
          message: `${lead}${ended}Line ${number} should be “${expected}”, but it is “${seen}”. Here · is a space and ⏎ a line end.`,
          expected,
          seen,
        };
  // Where the output stops short, the last line that it has is the nearest thing to point at.
  const line = (lines.slice(0, number).findLast((each) => each.trim()) ?? '').trim();
  // An entry is not echoed, so a prompt and the line after it are one line here.
  const pieces = [line, line.replace(/^.*?: ?/, ''), line.replace(/(?<=:).*/, '')];
  return fail(played, { ...complaint, about: lead ? 'entry' : 'words', lines: pieces }, [
    { printed: lines.slice(Math.max(0, number - 8)).join('\n') },
  ]);
}

const PERMITTED = ['iostream', 'fstream', 'string'];
/** Headers that Visual Studio includes in a new project's source, and that are therefore allowed. */
const TEMPLATES = ['pch.h', 'stdafx.h'];

function libraries({ subject: { source = {} } }: FightExaminer): Finding {
  const own = Object.keys(source).flatMap((path) => [path, path.replace(/^.*\//, '')]);
  const others = Object.entries(source).flatMap(([file, text]) =>
    SOURCES.librariesIn(text)
      .filter(({ name }) => ![...PERMITTED, ...TEMPLATES, ...own].includes(name))
      .map(({ name, line }) => ({ name: `<${name}>`, file, line })),
  );
  if (others.length === 0) return pass('It includes only what the exercise permits.');
  const message = `It includes ${listed([...new Set(others.map(({ name }) => name))])}, which the exercise does not permit.`;
  return {
    status: 'fail',
    message,
    where: others.slice(0, 5).map(({ name, file, line }) => ({ file, line, role: `includes ${name}` })),
  };
}

async function transcript(examiner: FightExaminer): Promise<Finding> {
  for (const roster of ROSTERS)
    for (const picked of roster.monsters.keys()) {
      const played = await examiner.play(roster, [String(picked)]);
      if (examiner.inputAs) return fail(played, wrongFile(examiner.files.input, examiner.inputAs), []);
      const fault = compare(played, transcriptOf(roster, picked));
      if (fault) return fault;
    }
  return pass(`All ${ROSTERS.length * 4} fights were printed exactly.`);
}

/** Judged against the program's own text, so that a fault in the fight is not counted twice. */
async function invalidEntry(examiner: FightExaminer): Promise<CheckJudgement> {
  const { run, printed } = await examiner.play(ROSTERS[0], ['2']);
  const prompt = /^.*choose.*?: ?/im.exec(printed)?.[0];
  if (run.end !== 'exited' || !prompt)
    return notChecked('This needs the program to ask for a monster, and then finish.', ['transcript']);
  for (const entry of INVALID) {
    const wanted = printed.replace(prompt, () => `${prompt}${ROSTER_MENU.invalid}\n${prompt}`);
    const fault = compare(await examiner.play(ROSTERS[0], [entry, '2']), wanted, `“${entry}” was typed. `);
    if (fault) return fault;
  }
  return pass('It asks again after -1, 4 and a word.');
}

const CHECKS: Declared<FightExaminer>[] = [
  {
    id: 'transcript',
    title: 'Prints the exact text',
    rule: 'What the program prints must match the exercise letter for letter, spaces included.',
    judge: transcript,
  },
  {
    id: 'invalid-entry',
    title: 'Asks again after a wrong entry',
    rule: 'After -1, 4 or a word, the program must print “Invalid Monster” and ask again.',
    judge: invalidEntry,
  },
  {
    id: 'libraries',
    title: 'Keeps to the permitted libraries',
    rule: 'The program includes only <iostream>, <fstream>, <string> and its own files.',
    needsSource: true,
    judge: libraries,
  },
];

export const fightExercise = (files: Files): Exercise =>
  exerciseOf(CHECKS, { files, takesKeys: false, provesPlay: ['invalid-entry'] }, (subject) => {
    const examiner = new FightExaminer(subject, files);
    return [examiner, examiner];
  });
