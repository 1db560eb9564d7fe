import { foeOf, forBoth, SIDES, type Side } from '../../../battle/sides';
import { pass, type Finding } from '../../../exercise/exercise';
import { POTIONS } from '../rules';
import { BLOW, HEAL, lasting, NAMES, times, twoFrom, type Examiner, type Key } from './examiner';

const potion = twoFrom(HEAL);
const RANGE = `${HEAL} or ${HEAL + 1}`;

/** One fighter alone drinks once, after that many blows. Some programs show the health only after the next. */
async function checkDrink(examiner: Examiner, side: Side, blows: number): Promise<Finding | undefined> {
  const hp = lasting(6);
  const keys = [...times<Key>(2 * blows - side, examiner.strike), 'potion' as const];
  const transcript = await examiner.play({ hp, potion }, keys);
  const hurt = hp[side] - blows * BLOW;
  if (transcript.near(hurt + HEAL) ?? transcript.near(hurt + HEAL - BLOW)) return undefined;
  const before = transcript.near(hurt);
  const next = transcript
    .firsts({ min: hurt - 300, max: hurt + 3000 })
    .find(({ at }) => at > (before?.at ?? Infinity));
  const seen = next ? `${next.value} health` : 'No gain';
  const message = `${NAMES[side]} drank a potion at ${before?.value ?? hurt} health, and ${next ? `then had ${next.value}` : 'gained nothing'}. A potion must add ${RANGE}, as the file says.`;
  return transcript.miss({ message, expected: `${RANGE} more health`, seen }, (next ?? before)?.at);
}

/** Whether a potion heals about the right amount. It takes four, since a wild roll lands near now and then. */
export async function checkDrinks(examiner: Examiner): Promise<Finding | undefined> {
  const faults = [2, 3].flatMap((blows) => SIDES.map((side) => checkDrink(examiner, side, blows)));
  return (await Promise.all(faults)).find(Boolean);
}

/** A battle has only six potions. Each of these starts them at another point, so that dice seeded alike still differ. */
const BLOWS_BEFORE = [4, 7, 10, 13, 16, 19];

export async function checkPotionRolls(examiner: Examiner): Promise<Finding> {
  const rolls: number[] = [];
  for (let round = 0; ; round++) {
    const battles = BLOWS_BEFORE.map(async (blows) => {
      const hp = lasting(blows + 2);
      const keys = [...times<Key>(2 * blows, examiner.strike), ...times<Key>(2 * POTIONS, 'potion')];
      return { blows, hp, transcript: await examiner.play({ hp, potion, isLater: round > 0 }, keys) };
    });
    const played = await Promise.all(battles);
    for (const { blows, hp, transcript } of played) {
      for (const side of SIDES) {
        // The second fighter's last potion may be shown only together with the blow after it.
        let now = transcript.within({
          min: hp[side] - blows * (BLOW + 3),
          max: hp[side] - blows * (BLOW - 3),
        });
        for (let drunk = side; now && drunk < POTIONS; drunk++) {
          const { value, at } = now;
          now = transcript
            .firsts({ min: value + HEAL - 60, max: value + HEAL + 60 })
            .find((each) => each.at > at);
          const roll = (now?.value ?? NaN) - value;
          if (roll < potion.min || roll > potion.max) {
            const message = `A potion took ${NAMES[side]} from ${value} health to ${value + roll}. It must add ${RANGE}, as the file says.`;
            return transcript.accuse({ message, expected: RANGE, seen: String(roll) }, now?.at);
          }
          if (now) rolls.push(roll);
        }
      }
    }
    if (new Set(rolls).size > 1)
      return pass(`All ${rolls.length} potions healed within their range, and both ends came up.`);
    if (round === 2 && played[0]) {
      const message = `Every potion added ${rolls[0] ?? 0}, ${rolls.length} times running. Both ends of its range, ${HEAL} and ${HEAL + 1}, must come up.`;
      const { transcript } = played[0];
      const charge = { message, expected: `Both ${HEAL} and ${HEAL + 1}`, seen: `Only ${rolls[0] ?? 0}` };
      return rolls.length < 20
        ? transcript.miss(charge)
        : transcript.accuse(charge, transcript.within(potion, 600)?.at);
    }
  }
}

export async function checkCap(examiner: Examiner): Promise<Finding> {
  const [hp, strong] = [lasting(5), BLOW + 150];
  const orders: Key[][] = [
    [examiner.strike, examiner.strike, 'potion', 'potion'],
    ['potion', 'potion'],
  ];
  for (const transcript of await Promise.all(
    orders.map((keys) => examiner.play({ hp, potion: twoFrom(strong) }, keys)),
  )) {
    for (const side of SIDES) {
      // Where it is shown only after the next blow, an overflow is still there in the last digits.
      const over =
        transcript.near(hp[side] + strong) ??
        transcript.near(hp[side] + strong - BLOW) ??
        transcript.near(hp[side] + strong - 2 * BLOW);
      if (!over) continue;
      const reached =
        over.value > hp[side]
          ? `reached ${over.value} after a potion`
          : `had ${over.value} after a potion and a blow of ${BLOW}`;
      const message = `${NAMES[side]} started with ${hp[side]} health and ${reached}. Health must never pass its starting value.`;
      return transcript.accuse(
        { message, expected: `At most ${hp[side]} health`, seen: `${over.value} health` },
        over.at,
      );
    }
  }
  return pass('A potion never took health past its start.');
}

const BLOWS = 6;

async function checkFourth(examiner: Examiner, side: Side): Promise<Finding | undefined> {
  const hp = lasting(BLOWS + 4);
  const keys = [
    ...times<Key>(2 * BLOWS, examiner.strike),
    ...times<Key>(2 * POTIONS, 'potion'),
    ...times<Key>(side, examiner.strike),
    'potion' as const,
  ];
  const transcript = await examiner.play({ hp, potion }, keys);

  // Two blows later, each count of potions leaves a health of its own.
  const healthWith = (whose: Side, drunk: number, blows: number): number =>
    hp[whose] - (BLOWS + blows) * BLOW + drunk * HEAL;
  const counts = forBoth((whose) =>
    [POTIONS, 0, 1, 2, 4].find((drunk) => transcript.near(healthWith(whose, drunk, 2))),
  );
  const wrong = SIDES.find((whose) => counts[whose] !== POTIONS);
  if (wrong !== undefined) {
    const drunk = counts[wrong];
    const rule = 'Each fighter has three of their own, and a fourth must heal nothing.';
    const charge = {
      expected: 'Three potions each',
      seen: drunk === undefined ? 'Health that fits no number of potions' : `${drunk} for ${NAMES[wrong]}`,
    };
    const story =
      drunk === undefined
        ? `The battle went wrong after ${NAMES[side]} chose a fourth potion.`
        : `${drunk} of ${NAMES[wrong]}’s potions healed.`;
    return transcript.miss(
      { ...charge, message: `${story} ${rule}` },
      transcript.near(healthWith(wrong, drunk ?? POTIONS, 0))?.at,
    );
  }
  if (examiner.game !== 'duel' || examiner.idle === 'potion') return undefined;

  const probed = await examiner.probe(
    { hp, potion },
    keys,
    forBoth((whose) => healthWith(whose, POTIONS, whose * side)),
  );
  if (probed.victim !== foeOf(side)) return undefined;
  const message = `${NAMES[side]} chose a fourth potion and was asked again. In a Duel, that loses the turn.`;
  const charge = {
    message,
    expected: `${NAMES[foeOf(side)]} to move next`,
    seen: `${NAMES[side]} moved again`,
  };
  return probed.transcript.accuse(charge, probed.transcript.near(healthWith(foeOf(side), POTIONS, 1))?.at);
}

export async function checkLimit(examiner: Examiner): Promise<Finding> {
  const faults = await Promise.all(SIDES.map((side) => checkFourth(examiner, side)));
  return faults.find(Boolean) ?? pass('Each fighter had three potions, and a fourth healed nothing.');
}
