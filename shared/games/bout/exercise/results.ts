import { excerpt, fail } from '../../../exercise/evidence';
import { pass, type Finding } from '../../../exercise/exercise';
import { RANGE_NAMES } from '../scenario';
import { shortBattle } from './ending';
import { ABILITIES, BLOW, NAMES, times, twoFrom, type Examiner, type Key } from './examiner';
import { Page, type Transcript } from './transcript';

/** The three keys in order around a spell's or a weapon's name, with no health among them. */
function menusIn({ text }: Page, [one = '', two = '', three = '']: readonly string[]): number[] {
  const key = (typed: string): string => `(?<![\\w'’])${typed.replace(/\W/g, '\\$&')}(?!\\w)`;
  const gap = '(?:(?!\\d{4})[^]){0,80}?';
  const menu = new RegExp(
    `${key(one)}${gap}${key(two)}${gap}(?:${ABILITIES.join('|')})${gap}${key(three)}`,
    'gi',
  );
  return Array.from(text.matchAll(menu), ({ index }) => index);
}

export async function checkResults(examiner: Examiner, name: string): Promise<Finding> {
  const { strike, idle, game } = examiner;
  const plain = await shortBattle(examiner, 1);
  const fileOf = ({ run }: Transcript): Page => new Page(run.results ?? '');
  const accuse = (transcript: Transcript, lack: string, expected: string, at = 0): Finding => {
    const message = `${name} ${lack}. It must hold the opening, every action and the ending, and no menu.`;
    return fail(
      transcript.trial,
      { message, expected, seen: `It ${lack}` },
      excerpt(fileOf(transcript).text, at),
    );
  };

  const [other] = plain.run.otherFiles;
  if (plain.run.results === null)
    return accuse(plain, `was not written${other ? `, but “${other}” was` : ''}`, `A file called ${name}`);
  const file = fileOf(plain);
  const wordings = file.wordings();
  const isUnique = (line: string): boolean => wordings.indexOf(line) === wordings.lastIndexOf(line);

  // A blow shows as its roll or as the health that it leaves; failing both, as a line that comes again each round.
  const [firstHealth, secondHealth] = [9300, 4 * BLOW - 250];
  const blows = [
    ...[1, 2, 3].map((count) => file.near(firstHealth - count * BLOW)),
    ...[1, 2].map((count) => file.near(secondHealth - count * BLOW)),
  ];
  const rolls = file.numbers.filter(({ value }) => Math.abs(value - BLOW) <= 2);
  const isNamedEachRound =
    NAMES.every((each) => file.count(each) >= 3) &&
    wordings.length >= 7 &&
    rolls.length === 0 &&
    !blows.some(Boolean);
  if (!blows.every(Boolean) && rolls.length < 7 && !isNamedEachRound)
    return accuse(
      plain,
      wordings.length === 0 ? 'is empty' : 'does not hold every action',
      'All seven blows of the battle',
    );

  const places = [...blows, ...rolls].flatMap((each) => each?.at ?? []);
  const start =
    places.length > 0 ? file.text.lastIndexOf('\n', Math.min(...places)) + 1 : file.text.indexOf('\n');
  const hasHealths = [firstHealth, secondHealth].every(
    (hp) => (file.within({ min: hp, max: hp })?.at ?? Infinity) < start,
  );
  if (!hasHealths && !file.wordings(0, start).some(isUnique))
    return accuse(plain, 'has no opening', 'The fighters, before the first action');
  const lastRound = file.near(firstHealth - 3 * BLOW)?.at ?? rolls[5]?.at ?? file.text.length / 2;
  if (!file.wordings(file.text.lastIndexOf('\n', lastRound) + 1).some(isUnique))
    return accuse(plain, 'has no ending', 'Who won, after the last action', file.text.length);

  for (const action of new Set([idle, 'potion'] as const)) {
    const transcript = await examiner.play({ hp: [firstHealth, secondHealth], potion: twoFrom(30) }, [
      strike,
      strike,
      ...times<Key>(4, action),
    ]);
    const [menu, , third] = menusIn(fileOf(transcript), examiner.keys);
    if (third !== undefined) return accuse(transcript, 'holds the menu', 'Only what happened', menu);
    if (
      transcript.run.end === 'exited' &&
      fileOf(transcript)
        .wordings()
        .every((line) => wordings.includes(line)) &&
      transcript.wordings().some((line) => !plain.wordings().includes(line))
    )
      return accuse(
        transcript,
        `leaves out the ${RANGE_NAMES[game][action]}`,
        'A line for each action',
        fileOf(transcript).text.length / 2,
      );
  }
  return pass(`${name} holds the opening, the actions and the ending.`);
}
