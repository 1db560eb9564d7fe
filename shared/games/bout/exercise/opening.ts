/** What is on the screen before anyone strikes: the file's contents, its absence, and the menus. */

import { SIDES } from '../../../battle/sides';
import { listed } from '../../../battle/phrases';
import { describeWrongFile, TROUBLE } from '../../../exercise/evidence';
import { pass, type Finding } from '../../../exercise/exercise';
import { RANGE_NAMES } from '../scenario';
import { ABILITIES, lasting, LOCATION, NAMES, times, twoFrom, type Examiner, type Key } from './examiner';
import type { Transcript } from './transcript';

const HP = lasting(3);

/** The first fighter drinks, since some programs show a health only on that fighter's own turn. */
const opened = (examiner: Examiner): Promise<Transcript> => examiner.play({ hp: HP }, ['potion']);

export const withoutFile = async (examiner: Examiner): Promise<Transcript> =>
  examiner.run({ ...(await opened(examiner)).trial, input: null });

interface Reading {
  readonly finding: Finding;
  /** Whether enough of the file was read for the other checks to mean anything. */
  readonly isRead: boolean;
  /** Only the second fighter's own details are missing, as they would be if that fighter never had a turn. */
  readonly awaitsTurn?: boolean;
}

export async function checkReading(
  examiner: Examiner,
  files: { input: string; results: string },
): Promise<Reading> {
  const first = await opened(examiner);
  const words = [...NAMES, ...(examiner.game === 'skirmish' ? [LOCATION, ...ABILITIES] : [])];
  const lacks = (each: Transcript): string[] => [
    ...words.filter((word) => each.count(word) === 0),
    ...HP.filter((hp) => !each.shows(hp)).map(String),
  ];
  const isSilent = lacks(first).length === words.length + HP.length;
  const others =
    lacks(first).length > 0 && !isSilent ? lacks(await examiner.play({ hp: HP }, [])) : lacks(first);
  const missing = lacks(first).filter((each) => others.includes(each));
  if (missing.length === 0)
    return { finding: pass('It shows the fighters that are in the file.'), isRead: true };

  const { end } = first.run;
  const isSame =
    isSilent &&
    end !== 'timed-out' &&
    end !== 'crashed' &&
    (await withoutFile(examiner)).wordings().slice(0, 4).join() === first.wordings().slice(0, 4).join();
  const message =
    isSame && end === 'exited'
      ? describeWrongFile(files.input, files.results, examiner.subject.fileNames, first.text)
      : `The program ${end === 'exited' ? '' : `${TROUBLE[end]}, and `}never showed ${listed(missing, 'or')}, from ${files.input}.`;
  const finding = first.accuse(
    { message, expected: listed([...words, ...HP.map(String)]), seen: `No ${listed(missing, 'or')}` },
    Math.min(first.text.length, 300),
  );
  return {
    finding,
    isRead: !isSilent && end !== 'timed-out',
    awaitsTurn:
      end !== 'timed-out' && missing.every((each) => each === ABILITIES[1] || each === String(HP[1])),
  };
}

export async function checkMissingFile(examiner: Examiner, input: string): Promise<Finding> {
  const [usual, transcript] = await Promise.all([opened(examiner), withoutFile(examiner)]);
  const names = new RegExp([...NAMES, ...ABILITIES, LOCATION].join('|'), 'gi');
  const ofBattle = usual.text
    .split('\n')
    .filter((line) => line.search(names) >= 0)
    .map((line) =>
      line
        .replace(names, ' ')
        .toLowerCase()
        .match(/\p{L}+/gu)
        ?.join(' '),
    );
  const lines = transcript.wordings();
  const plays =
    lines.some((line) => line.length > 3 && ofBattle.includes(line)) ||
    lines.length - new Set(lines).size > 5;

  const { end } = transcript.run;
  const seen =
    end !== 'exited'
      ? TROUBLE[end]
      : plays
        ? 'went on to the battle'
        : lines.length === 0
          ? 'said nothing'
          : null;
  if (seen === null) return pass('Without its file, it says so and exits.');
  const message = `With no ${input}, the program ${seen}. It must say that the file is missing, and exit.`;
  return transcript.accuse(
    { message, expected: 'A message, then an exit', seen: `It ${seen}` },
    Math.min(transcript.text.length, 300),
  );
}

/** Names are counted in battles where nobody uses a spell or weapon before the last blow, so they come from the menus. */
export async function checkMenuNames(examiner: Examiner): Promise<Finding | undefined> {
  const noun = RANGE_NAMES[examiner.game].ability;
  const battleOf = (turns: number): Promise<Transcript> =>
    examiner.play({ hp: [300, 300] }, times(turns, examiner.idle));
  const [short, firstWins, secondWins] = await Promise.all([battleOf(0), battleOf(4), battleOf(5)]);

  const unnamed = SIDES.find((side) => firstWins.count(ABILITIES[side]) <= short.count(ABILITIES[side]));
  if (unnamed !== undefined) {
    const message = `${NAMES[unnamed]}’s menu never names ${ABILITIES[unnamed]}. Each fighter’s menu must name their own ${noun}.`;
    return firstWins.miss(
      { message, expected: ABILITIES[unnamed], seen: 'A menu without it' },
      firstWins.text.length / 3,
    );
  }
  // Between the two battles, the first fighter sees one menu more. Whatever an ending names cancels out.
  const lead = (each: Transcript): number => each.count(ABILITIES[0]) - each.count(ABILITIES[1]);
  if (lead(firstWins) + lead(secondWins) >= 0) return undefined;
  const message = `${NAMES[0]}’s menu names ${ABILITIES[1]}, which is ${NAMES[1]}’s. Each fighter’s menu must name their own ${noun}.`;
  return short.accuse({ message, expected: ABILITIES[0], seen: ABILITIES[1] });
}

/** The same battle with a potion early or late prints the very same words, unless something counts the potions. */
export async function checkPotionsShown(examiner: Examiner): Promise<Finding | undefined> {
  const drinkingAfter = (blows: number): Promise<Transcript> =>
    examiner.play({ hp: lasting(6), potion: twoFrom(10) }, [...times<Key>(blows, examiner.strike), 'potion']);
  const [early, late] = await Promise.all([drinkingAfter(2), drinkingAfter(8)]);
  const wordsOf = ({ text }: Transcript): string =>
    text
      .replace(/-?\d{2,}/g, '')
      .split(/\s+/)
      .sort()
      .join();
  if (wordsOf(early) !== wordsOf(late)) return undefined;
  const message = `${NAMES[0]}’s menu is the same after a potion as before it. The menu must show how many potions are left.`;
  return early.accuse(
    { message, expected: '3 potions left, then 2', seen: 'No change' },
    early.text.length / 2,
  );
}
