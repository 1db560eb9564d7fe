/**
 * The Duel and Skirmish exercises allow any wording and roll dice, so a program is judged by its numbers. A false
 * accusation is the worst result: a failure that another fault could explain is only "not checked".
 */

import {
  notChecked,
  pass,
  type Check,
  type Exercise,
  type Finding,
  type Subject,
} from '../../../exercise/exercise';
import { RANGE_NAMES, type Action, type Bout } from '../scenario';
import { checkEnding } from './ending';
import { Examiner } from './examiner';
import { checkFight, checkNarrowFights } from './fight';
import { checkMenuNames, checkMissingFile, checkPotionsShown, checkReading } from './opening';
import { checkCap, checkLimit, checkDrinks, checkPotionRolls } from './potions';
import { checkResults } from './results';
import { checkStrike, landsBlows } from './strikes';
import { checkInvalidEntries, checkOrder } from './turns';

interface Files {
  readonly input: string;
  readonly results: string;
}

function checksOf(game: Bout['game'], { input, results }: Files): Check[] {
  const isDuel = game === 'duel';
  const { attack, ability } = RANGE_NAMES[game];
  const strike = (range: string): string =>
    `The foe loses one roll of the ${range} range. Both ends of the range come up, and the new health is shown.`;
  const rules: [id: string, title: string, rule: string][] = [
    [
      'reads-file',
      'Reads its file',
      `The names and starting health in ${input} are shown${isDuel ? '' : ', with the location and the weapons'}.`,
    ],
    [
      'missing-file',
      'Copes without its file',
      `With no ${input}, the program says something and exits without playing.`,
    ],
    [
      'menu',
      'Shows each fighter’s menu',
      `Each fighter’s menu names their own ${ability}${isDuel ? '' : ', and shows the potions left'}.`,
    ],
    ['turn-order', 'Takes turns', 'The first fighter in the file moves first, and then they alternate.'],
    [
      'attack',
      `The ${attack}`,
      isDuel
        ? strike('first')
        : 'Both fighters roll the first range, and the lower roller loses the difference. Equal rolls cost nothing.',
    ],
    ['ability', `The ${ability}`, strike('second')],
    [
      'potion',
      'The potion',
      'The fighter gains one roll of the third range. Both ends of the range come up, and the new health is shown.',
    ],
    ['potion-cap', 'Healing stops at full health', 'Health never passes its starting value.'],
    [
      'potion-limit',
      'Three potions each',
      `Each fighter has three potions of their own, and a fourth heals nothing${isDuel ? ' and loses the turn' : ''}.`,
    ],
    [
      'invalid-entry',
      'Asks again after a wrong entry',
      'A number outside the menu, or a letter, leaves the same fighter to choose again.',
    ],
    [
      'ending',
      'Ends the battle',
      'The battle ends as soon as either health is 0 or less. The program says who won, and exits.',
    ],
    [
      'results-file',
      'Writes its results',
      `${results} holds the opening, the actions and the ending, and no menu.`,
    ],
  ];
  return rules.map(([id, title, rule]) => ({ id, title, rule }));
}

/** A failure stands only if the checks that it leans on have not failed. */
function unless(finding: Finding, others: Record<string, Finding>): Finding {
  const failed = Object.keys(others).find((name) => others[name]?.status === 'fail');
  return finding.status === 'fail' && failed
    ? notChecked(`Mend ${failed} first: it may be the cause of what was seen here.`)
    : finding;
}

async function* examineBattle(examiner: Examiner, files: Files): AsyncGenerator<[string, Finding], string> {
  const isDuel = examiner.game === 'duel';
  const [hasAbility, hasAttack] = await Promise.all([
    landsBlows(examiner, 'ability'),
    isDuel ? landsBlows(examiner, 'attack') : checkNarrowFights(examiner).then((fault) => !fault),
  ]);
  const working = (...actions: [Action, boolean][]): Action[] =>
    actions.filter(([, works]) => works).map(([action]) => action);
  const strikes = working(['ability', hasAbility], ['attack', isDuel && hasAttack]);
  examiner.strike = strikes[0] ?? 'ability';
  const drink = strikes.length > 0 ? await checkDrinks(examiner) : undefined;
  const order = await checkOrder(
    examiner,
    strikes,
    working(['attack', hasAttack], ['potion', !drink], ['ability', hasAbility]),
  );
  yield ['turn-order', order.finding];

  const turns = { 'the turn order': order.finding };
  const isFollowed = order.finding.status === 'pass';
  const ability = unless(order.backfires.get('ability') ?? (await checkStrike(examiner, 'ability')), turns);
  const fight = async (): Promise<Finding> =>
    isFollowed
      ? checkFight(examiner)
      : ((await checkNarrowFights(examiner)) ??
        notChecked('This needs the weapon to work and the turns to alternate.'));
  const attack = unless(
    order.backfires.get('attack') ?? (await (isDuel ? checkStrike(examiner, 'attack') : fight())),
    turns,
  );
  // Where keys go astray, only a battle of one key throughout can be trusted.
  yield ['attack', !isDuel && !isFollowed && hasAbility ? notChecked(order.finding.message) : attack];
  yield ['ability', ability];
  if (!isFollowed)
    return order.finding.status === 'fail' ? 'Mend the turn order first.' : order.finding.message;

  const potion = drink ?? (await checkPotionRolls(examiner));
  yield ['potion', potion];
  const needsPotion = notChecked('Mend the potion first.');
  yield ['potion-cap', drink ? needsPotion : await checkCap(examiner)];
  const limit = drink ? needsPotion : await checkLimit(examiner);
  yield ['potion-limit', limit];
  yield ['invalid-entry', await checkInvalidEntries(examiner)];
  const ending = await checkEnding(examiner);
  yield ['ending', ending];

  const names = await checkMenuNames(examiner);
  const potionsShown = names || isDuel ? undefined : await checkPotionsShown(examiner);
  const menu =
    (names && unless(names, { 'the ending': ending })) ??
    (potionsShown && unless(potionsShown, { 'the potion': potion, 'the limit on potions': limit }));
  yield ['menu', menu ?? pass('Each fighter’s menu is their own.')];
  yield ['results-file', unless(await checkResults(examiner, files.results), { 'the ending': ending })];
  return '';
}

export function boutExercise(game: Bout['game'], files: Files): Exercise {
  const checks = checksOf(game, files);
  return {
    checks,
    takesKeys: true,
    async *examine(subject: Subject) {
      const examiner = new Examiner(game, subject);
      const open = new Set(checks.map(({ id }) => id).slice(1));
      const { finding, isRead, awaitsTurn } = await checkReading(examiner, files);
      if (!awaitsTurn) yield ['reads-file', finding];

      let reason = 'The program must read its file before this can be checked.';
      if (isRead) {
        open.delete('missing-file');
        yield ['missing-file', await checkMissingFile(examiner, files.input)];
        const battle = examineBattle(examiner, files);
        let step = await battle.next();
        for (; !step.done; step = await battle.next()) {
          const [id, found] = step.value;
          open.delete(id);
          if (awaitsTurn && id === 'turn-order')
            yield ['reads-file', unless(finding, { 'the turn order': found })];
          yield [id, awaitsTurn ? found : unless(found, { 'how it reads the file': finding })];
        }
        reason = step.value;
      }
      for (const id of open) yield [id, notChecked(reason)];
    },
  };
}
