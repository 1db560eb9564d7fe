/** Whose turn it is: at the start, after each action, and after an entry that is none. */

import { foeOf, type Side } from '../../../battle/sides';
import { TROUBLE } from '../../../exercise/evidence';
import { notChecked, pass, type Finding } from '../../../exercise/exercise';
import { RANGE_NAMES, type Action } from '../scenario';
import { ABILITIES, after, BLOW, lasting, NAMES, type Examiner, type Key } from './examiner';
import { LONG, longBattle } from './strikes';
import type { Transcript } from './transcript';

const HP = lasting(7);

interface Way {
  readonly strike: Action;
  readonly idle: Action;
  readonly withEnter?: boolean;
}

/** After these keys it is `mover`'s turn. */
interface Probe {
  readonly keys: readonly Key[];
  readonly blows: readonly [number, number];
  readonly mover: Side;
  readonly last?: Action;
}

const openingProbes = ({ idle }: Way): Probe[] => [
  { keys: [], blows: [0, 0], mover: 0 },
  { keys: [idle], blows: [0, 0], mover: 1 },
];

/** Each fighter does `key` once hurt, since some programs refuse a potion at full health. */
const probesAfter = ({ strike }: Way, key: Action): Probe[] => [
  { keys: [strike, key], blows: [0, 1], mover: 0, last: key },
  { keys: [strike, strike, key], blows: [1, 1], mover: 1, last: key },
];

async function tryProbes(
  examiner: Examiner,
  way: Way,
  probes: readonly Probe[],
): Promise<(Probe & Awaited<ReturnType<Examiner['probe']>>)[]> {
  const results = probes.map(async (probe) => ({
    ...probe,
    ...(await examiner.probe({ hp: HP, ...way }, probe.keys, after(HP, probe.blows))),
  }));
  return (await Promise.all(results)).filter(({ victim, mover }) => victim !== foeOf(mover));
}

const accuseOrder = (transcript: Transcript, message: string, mover: Side): Finding =>
  transcript.accuse(
    { message, expected: `${NAMES[mover]} to move`, seen: `${NAMES[foeOf(mover)]} moved` },
    (transcript.near(HP[0] - 2 * BLOW) ?? transcript.near(HP[1] - 2 * BLOW))?.at,
  );

/** Whether the menus alternate from the first fighter, going by whose spell or weapon they name. */
async function doMenusAlternate(examiner: Examiner, strike: Action): Promise<boolean> {
  const [short, long] = await Promise.all([
    examiner.play({ hp: [150, 150], strike }, []),
    longBattle(examiner, strike),
  ]);
  return short.count(ABILITIES[0]) > short.count(ABILITIES[1]) && long.count(ABILITIES[1]) > 10;
}

export interface Order {
  readonly finding: Finding;
  /** Strikes that hurt the fighter who makes them. */
  readonly backfires: ReadonlyMap<Action, Finding>;
}

const WAITS =
  'The program seems to want more than one entry a turn, such as Enter to go on, so the keys cannot be matched to the turns.';

/** `strikes` and `idles` are the actions that work well enough to probe with. The examiner keeps the pair that serves. */
export async function checkOrder(
  examiner: Examiner,
  strikes: readonly Action[],
  idles: readonly Action[],
): Promise<Order> {
  const backfires = new Map<Action, Finding>();
  const verdict = (finding: Finding): Order => ({ finding, backfires });
  const noteBackfire = (strike: Action, transcript: Transcript): void => {
    const message = `${NAMES[0]}’s ${RANGE_NAMES[examiner.game][strike]} took health from ${NAMES[0]}. It must hurt the foe.`;
    backfires.set(
      strike,
      transcript.accuse(
        { message, expected: `${NAMES[1]} to be hurt`, seen: `${NAMES[0]} was` },
        transcript.near(HP[0] - BLOW)?.at,
      ),
    );
  };

  const ways = strikes.flatMap((strike) =>
    idles.filter((idle) => idle !== strike).map((idle): Way => ({ strike, idle })),
  );
  const tried = await Promise.all(
    ways.map(async (way) => ({ way, wrong: await tryProbes(examiner, way, openingProbes(way)) })),
  );
  const [first] = tried;
  if (!first) return verdict(notChecked('This needs two of the three actions to work.'));
  const waitsForEnter = async (way: Way, probes: readonly Probe[]): Promise<boolean> =>
    (await tryProbes(examiner, { ...way, withEnter: true }, probes)).length === 0;

  const sound = tried.find(({ wrong }) => wrong.length === 0)?.way;
  if (sound) {
    Object.assign(examiner, sound);
    for (const { way, wrong } of tried) {
      if (
        wrong[0]?.mover === 0 &&
        wrong[0].victim === 0 &&
        !tried.some((each) => each.way.strike === way.strike && each.wrong.length === 0)
      )
        noteBackfire(way.strike, wrong[0].transcript);
    }
    const probes = idles.filter((idle) => idle !== sound.strike).flatMap((idle) => probesAfter(sound, idle));
    const [kept] = (await tryProbes(examiner, sound, probes)).filter(({ victim }) => victim !== 'neither');
    if (!kept?.last) return verdict(pass(`${NAMES[0]} moved first, and the turn passed after every action.`));
    if (await waitsForEnter(sound, probes)) return verdict(notChecked(WAITS));
    const message = `${NAMES[foeOf(kept.mover)]} moved again after the ${RANGE_NAMES[examiner.game][kept.last]}. Every action must pass the turn to the other fighter.`;
    return verdict(accuseOrder(kept.transcript, message, kept.mover));
  }

  const [wrong] = first.wrong;
  if (
    !wrong ||
    typeof wrong.victim !== 'number' ||
    (await waitsForEnter(first.way, openingProbes(first.way)))
  )
    return verdict(notChecked(WAITS));
  const { strike } = first.way;
  if (await doMenusAlternate(examiner, strike)) {
    const long = await longBattle(examiner, strike);
    const [own, foes] = [long.near(LONG[0] - BLOW), long.near(LONG[1] - BLOW)];
    if (wrong.mover === 0 && own && (!foes || own.at < foes.at)) noteBackfire(strike, wrong.transcript);
    return verdict(
      notChecked(
        own && foes && backfires.size === 0
          ? WAITS
          : 'The blows land on the wrong fighter, so the turns cannot be followed.',
      ),
    );
  }
  const message =
    wrong.mover === 0
      ? `${NAMES[1]} moved first. ${NAMES[0]} is first in the file, and must begin.`
      : `${NAMES[0]} moved twice running. The fighters must take turns.`;
  return verdict(accuseOrder(wrong.transcript, message, wrong.mover));
}

export async function checkInvalidEntries(examiner: Examiner): Promise<Finding> {
  const entries = ['4', '0', 'x'].map((entry) => (examiner.keys.includes(entry) ? 'z' : entry));
  const probes = entries.flatMap((typed): Probe[] => [
    { keys: [{ typed }], blows: [0, 0], mover: 0 },
    { keys: [examiner.strike, { typed }], blows: [0, 1], mover: 1 },
  ]);
  const [wrong] = await tryProbes(examiner, { strike: examiner.strike, idle: examiner.idle }, probes);
  if (!wrong) return pass('After a wrong number or a letter, the same fighter chose again.');

  const { transcript, mover, victim, keys } = wrong;
  const { typed } = keys.at(-1) as { typed: string };
  const { end } = transcript.run;
  const seen = victim === 'neither' || end !== 'exited' ? `the program ${TROUBLE[end]}` : 'the turn was lost';
  const message = `${NAMES[mover]} typed “${typed}”, and ${seen}. After an entry that is not on the menu, the same fighter must choose again.`;
  const at = transcript.near(HP[mover] - (mover + 1) * BLOW)?.at ?? Math.min(transcript.text.length, 1200);
  return transcript.accuse({ message, expected: `${NAMES[mover]} to choose again`, seen }, at);
}
