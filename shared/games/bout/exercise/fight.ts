/** A Skirmish's Fight: both roll, and the lower roller loses the difference. */

import type { Range } from '../../../battle/dice';
import { foeOf, forBoth, SIDES, withSide, type Side } from '../../../battle/sides';
import { pass, type Finding } from '../../../exercise/exercise';
import { BLOW, NAMES, times, twoFrom, type Examiner, type Key } from './examiner';
import type { Shown, Transcript } from './transcript';

const FIGHTS = 60;
const NARROW = twoFrom(310);
const WIDE = { min: 700, max: 790 };
const FOE_HEALTH = 31_000;

/** With two values to roll, half of all Fights cost someone 1. Outside these counts, that is a billion to one against. */
const LIKELY = { min: 8, max: 52 };

/** A fighter's health as far as Fights could have moved it: its last showing, and the leap that follows, if any. */
function followFights(transcript: Transcript, start: number): { last: Shown; leap: Shown | undefined } {
  let last: Shown = { value: start, at: 0 };
  for (const now of transcript.firsts({ min: start - 1500, max: start })) {
    if (last.value - now.value > 8) return { last, leap: now };
    last = now;
  }
  return { last, leap: undefined };
}

/** Both fighters fight, over a range of two values. Whichever range the weapon rolls, it takes far more than a Fight. */
export async function checkNarrowFights(examiner: Examiner): Promise<Finding | undefined> {
  const hp = [8700, 5300] as const;
  const transcript = await examiner.play(
    { hp, attack: NARROW, ability: twoFrom(2000), potion: twoFrom(900), strike: 'ability' },
    times(FIGHTS, 'attack'),
  );
  const [first, second] = forBoth((side) => followFights(transcript, hp[side]));
  const range = `${NARROW.min} or ${NARROW.max}`;
  // Once the weapons begin, a health may fall to any number, and be taken for a roll.
  const end = Math.max(first.last.at, second.last.at);
  const stray = transcript.numbers.find(
    ({ value, at }) => at < end && (value === NARROW.min - 1 || value === NARROW.max + 1),
  );
  if (stray)
    return transcript.accuse(
      {
        message: `A Fight rolled ${stray.value}. Each roll must be ${range}, as the file says.`,
        expected: range,
        seen: String(stray.value),
      },
      stray.at,
    );

  const lost = hp[0] - first.last.value + hp[1] - second.last.value;
  if (lost >= LIKELY.min && lost <= LIKELY.max) return undefined;
  const { leap } = first;
  if (leap && lost < LIKELY.min) {
    const message = `${NAMES[0]} fell from ${hp[0]} health to ${leap.value} in Fights whose rolls are ${range}. The loser must lose only the difference between the two rolls.`;
    return transcript.accuse(
      { message, expected: 'A loss of 1', seen: `${hp[0] - leap.value} lost` },
      leap.at,
    );
  }
  const charge = {
    message: `${FIGHTS} Fights with rolls of ${range} cost ${lost} health in all. Both rolls must come up, the lower roller must lose the difference, and a draw must cost nothing.`,
    expected: `About ${FIGHTS / 2} health`,
    seen: `${lost} health`,
  };
  return lost < LIKELY.min ? transcript.miss(charge, 400) : transcript.accuse(charge, first.last.at);
}

/** The fighter named last before a place. */
function ownerAt({ text }: Transcript, from: number, at: number): Side | undefined {
  const [first, second] = NAMES.map((name) =>
    text.slice(from, at).toLowerCase().lastIndexOf(name.toLowerCase()),
  );
  return first === second ? undefined : (first ?? 0) > (second ?? 0) ? 0 : 1;
}

/** One fighter always challenges and the other uses the weapon, so only Fights touch that other's health. */
async function checkChallenges(
  examiner: Examiner,
  challenger: Side,
  attack: Range,
  fights: number,
): Promise<Finding | undefined> {
  const foe = foeOf(challenger);
  const hp = withSide([FOE_HEALTH, FOE_HEALTH], challenger, fights * BLOW + 150);
  const round = withSide<Key>(['ability', 'ability'], challenger, 'attack');
  const transcript = await examiner.play(
    { hp, attack, strike: 'ability', padding: 'attack' },
    times(fights + 2, ...round),
  );
  const widest = attack.max - attack.min;

  let before: Shown = { value: FOE_HEALTH, at: 0 };
  const reversals: Shown[] = [];
  let judged = 0;
  const losses = transcript.firsts({ min: FOE_HEALTH - 3000, max: FOE_HEALTH - 1 });
  for (const now of losses) {
    const loss = before.value - now.value;
    const rolls = transcript.numbers.filter(
      ({ value, at }) => at > before.at && at < now.at && value >= attack.min && value <= attack.max,
    );
    const pair = rolls
      .slice(1)
      .map((second, at) => [rolls[at] ?? second, second] as const)
      .findLast(([one, two]) => Math.abs(one.value - two.value) === loss);
    const areRollsShown = rolls.filter(({ value }) => value > attack.min && value < attack.max).length >= 2;
    const isDifference = rolls.some((one) => rolls.some((two) => one.value - two.value === loss));
    if (loss < 0 || loss > widest || (areRollsShown && !isDifference)) {
      const message = `${NAMES[foe]} went from ${before.value} health to ${now.value} in one Fight. The loser must lose the difference between the two rolls, which is at most ${widest} here.`;
      return transcript.accuse(
        { message, expected: 'The difference between the rolls', seen: `${loss} lost` },
        now.at,
      );
    }
    if (pair && areRollsShown) {
      judged++;
      const [one, two] = pair;
      const owners = [
        ownerAt(transcript, transcript.text.lastIndexOf('\n', one.at) + 1, one.at),
        ownerAt(transcript, one.at, two.at),
      ];
      if (owners.join() === (one.value > two.value ? [foe, challenger] : [challenger, foe]).join())
        reversals.push(now);
    }
    before = now;
  }
  if (reversals.length >= 4 && reversals.length >= judged - 1) {
    const message = `${NAMES[foe]} rolled higher in a Fight and lost health. It is the lower roller who must lose.`;
    return transcript.accuse(
      { message, expected: `${NAMES[challenger]} to lose`, seen: `${NAMES[foe]} lost` },
      reversals[0]?.at,
    );
  }
  if (attack !== WIDE) return undefined;

  const isUnhurt = Array.from({ length: fights - 4 }, (_, blows) => hp[challenger] - blows * BLOW).every(
    (health) => transcript.near(health - 12),
  );
  const spared =
    losses.length === 0
      ? foe
      : isUnhurt && !transcript.within({ min: hp[challenger] - 95, max: hp[challenger] - 2 })
        ? challenger
        : null;
  if (spared === null) return undefined;
  const message = `${NAMES[challenger]} started ${fights} Fights, and ${NAMES[spared]} never lost one. Whoever rolls lower must lose health, challenger or not.`;
  return transcript.miss(
    { message, expected: 'Each to lose about half', seen: `${NAMES[spared]} lost none` },
    600,
  );
}

export async function checkFight(examiner: Examiner): Promise<Finding> {
  const faults = await Promise.all([
    checkNarrowFights(examiner),
    ...SIDES.map((side) => checkChallenges(examiner, side, WIDE, 30)),
    checkChallenges(examiner, 0, NARROW, FIGHTS),
  ]);
  return faults.find(Boolean) ?? pass('The lower roller lost the difference, with every roll in range.');
}
