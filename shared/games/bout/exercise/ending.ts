import { foeOf, SIDES, withSide, type Pair, type Side } from '../../../battle/sides';
import { TROUBLE } from '../../../exercise/evidence';
import { notChecked, pass, type Finding } from '../../../exercise/exercise';
import { quote } from '../../../text/values';
import { BLOW, NAMES, times, type Examiner, type Key } from './examiner';
import { LONG, longBattle } from './strikes';
import type { Transcript } from './transcript';

const WINNER_HEALTH = 9300;
const BLOWS = 4;

const healths = (loser: Side, health: number): Pair<number> =>
  withSide([WINNER_HEALTH, WINNER_HEALTH], loser, health);

/** The loser falls, well below zero, to the fourth blow. */
export const shortBattle = (
  examiner: Examiner,
  loser: Side,
  keys: readonly Key[] = [],
): Promise<Transcript> => examiner.play({ hp: healths(loser, BLOWS * BLOW - 250) }, keys);

/** A fallen fighter who plays on strikes the winner once more. */
function checkPlaysOn(
  transcript: Transcript,
  loser: Side,
  blows: number,
  health: string,
): Finding | undefined {
  const extra = transcript.near(WINNER_HEALTH - (blows + 1 - loser) * BLOW);
  if (!extra) return undefined;
  const message = `${NAMES[loser]} fell to ${health} and went on fighting. The battle must end as soon as either health is 0 or less.`;
  return transcript.accuse(
    { message, expected: 'The end of the battle', seen: `${NAMES[loser]} struck again` },
    extra.at,
  );
}

async function checkFall(examiner: Examiner, loser: Side): Promise<Finding | undefined> {
  const { strike } = examiner;
  const hp = healths(loser, BLOW);
  // A range of one value is sure to leave exactly 0. A program need not take one, but then it plays no extra blow either.
  const [below, chancy, exact] = await Promise.all([
    shortBattle(examiner, loser),
    examiner.play({ hp }, []),
    examiner.play({ hp, [strike]: { min: BLOW, max: BLOW } }, []),
  ]);
  const playsOn =
    checkPlaysOn(below, loser, BLOWS, 'below 0 health') ??
    checkPlaysOn(chancy, loser, 1, '0 health or just below') ??
    checkPlaysOn(exact, loser, 1, 'exactly 0 health');
  if (playsOn) return playsOn;

  const early = !below.near(WINNER_HEALTH - (BLOWS - 2) * BLOW);
  if (below.run.end === 'exited' && !early) return undefined;
  // It may only be asking whether to play again.
  const declined = await examiner.play(
    { hp: healths(loser, BLOWS * BLOW - 250), padding: { typed: 'n' } },
    times(2 * BLOWS - loser, strike),
  );
  if (declined.run.end === 'exited' && !early) return undefined;
  const seen = early ? 'It stopped early' : `It ${TROUBLE[below.run.end]}`;
  const message = early
    ? `The battle stopped while both fighters still had health.`
    : `After ${NAMES[loser]} fell, the program ${TROUBLE[below.run.end]}. It must say who won and exit.`;
  const charge = { message, expected: `An exit once ${NAMES[loser]} falls`, seen };
  return early
    ? below.miss(charge)
    : below.accuse(charge, below.near(WINNER_HEALTH - (BLOWS - loser) * BLOW)?.at);
}

/** "Player 1" and "Player 2" are words enough. */
const WORDS = /\p{L}+|(?<![\d-])[12](?!\d)/gu;

export async function checkEnding(examiner: Examiner): Promise<Finding> {
  const fault = (await Promise.all(SIDES.toReversed().map((loser) => checkFall(examiner, loser)))).find(
    Boolean,
  );
  if (fault) return fault;

  // The ending is whatever a battle prints that one still going on does not.
  const [long, lost, won] = await Promise.all([
    longBattle(examiner, examiner.strike),
    shortBattle(examiner, 0),
    shortBattle(examiner, 1),
  ]);
  const middle = long.near(LONG[1] - 12 * BLOW);
  if (!middle) return notChecked('This needs a long battle to run its course.');
  const usual = new Set(long.wordings(0, middle.at, WORDS));
  const endingOf = (transcript: Transcript): string[] =>
    transcript.text.split('\n').filter((line) => {
      const wording = line.toLowerCase().match(WORDS)?.join(' ') ?? '';
      return /\p{L}/u.test(wording) && !usual.has(wording);
    });
  const [whenLost, whenWon] = [endingOf(lost), endingOf(won)];
  const masked = (lines: string[]): string => lines.map((line) => line.match(WORDS)?.join(' ')).join('\n');
  const shown = (lines: string[]): string =>
    lines
      .slice(-3)
      .map((line) => quote(line.trim()))
      .join(' ') || 'nothing';
  if (masked(whenLost) !== masked(whenWon))
    return pass(
      `Read this to be sure that it names the right fighter. When ${NAMES[0]} won, it said ${shown(whenWon)}`,
    );
  const message = `The program ends by saying ${shown(whenWon)} whether ${NAMES[0]} or ${NAMES[foeOf(0)]} wins. The ending must tell who won.`;
  return lost.accuse({ message, expected: `Words that say ${NAMES[1]} won`, seen: shown(whenLost) });
}
