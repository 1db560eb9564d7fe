/** The actions that take one roll from the foe. */

import { foeOf, SIDES, type Side } from '../../../battle/sides';
import { pass, type Finding } from '../../../exercise/exercise';
import { RANGE_NAMES, type Action } from '../scenario';
import { BLOW, lasting, NAMES, twoFrom, type Examiner } from './examiner';
import type { Transcript } from './transcript';

/** A fair coin shows one face this many times running once in eight million tries. */
const ROLLS = 24;
export const LONG = lasting(ROLLS + 2);

/** Both fighters use the action until one falls. The other ranges are far from its own, to show a mix-up. */
export const longBattle = (examiner: Examiner, strike: Action): Promise<Transcript> =>
  examiner.play(
    {
      hp: LONG,
      strike,
      attack: twoFrom(700),
      ability: twoFrom(700),
      potion: twoFrom(900),
      [strike]: twoFrom(BLOW),
    },
    [],
  );

function follow(transcript: Transcript, side: Side, noun: string): Finding | undefined {
  const [striker, victim] = [NAMES[foeOf(side)], NAMES[side]];
  const rolls = new Set<number>();
  let [hp, at] = [LONG[side], 0];
  for (let blow = 0; blow < ROLLS; blow++) {
    const next = transcript.within({ min: hp - BLOW - 1, max: hp - BLOW }, at);
    if (!next) {
      const expected = `${hp - BLOW} or ${hp - BLOW - 1} health`;
      const band = { min: Math.max(hp - 3000, 1000), max: hp + 3000 };
      const shown = transcript.firsts(band).find((each) => each.at > at && each.value !== LONG[side]);
      const rule = `${striker}’s ${noun} must take ${BLOW} or ${BLOW + 1}, as the file says`;
      if (!shown)
        return transcript.miss(
          {
            message: `${victim} had ${hp} health, and no new health was shown. ${rule}, and the new health must be shown.`,
            expected,
            seen: 'No new health',
          },
          at,
        );
      return transcript.accuse(
        {
          message: `${victim} went from ${hp} health to ${shown.value}. ${rule}.`,
          expected,
          seen: `${shown.value} health`,
        },
        shown.at,
      );
    }
    rolls.add(hp - next.value);
    [hp, at] = [next.value, next.at];
  }
  if (rolls.size > 1) return undefined;
  const [only = BLOW] = rolls;
  const message = `${striker}’s ${noun} took ${only} every time, ${ROLLS} times running. Both ends of its range, ${BLOW} and ${BLOW + 1}, must come up.`;
  return transcript.accuse({ message, expected: `Both ${BLOW} and ${BLOW + 1}`, seen: `Only ${only}` }, at);
}

export async function checkStrike(examiner: Examiner, action: Action): Promise<Finding> {
  const noun = RANGE_NAMES[examiner.game][action];
  const transcript = await longBattle(examiner, action);
  const fault = SIDES.toReversed()
    .map((side) => follow(transcript, side, noun))
    .find(Boolean);
  return fault ?? pass(`All ${2 * ROLLS} rolls of the ${noun} were in range, and both ends came up.`);
}

/** Whether it takes about the right amount from someone, which is enough to test other things with. */
export async function landsBlows(examiner: Examiner, action: Action): Promise<boolean> {
  const transcript = await longBattle(examiner, action);
  return SIDES.some((side) => [1, 2, 3].every((blows) => transcript.near(LONG[side] - blows * BLOW)));
}
