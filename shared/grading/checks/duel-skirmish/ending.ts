/** The check of when a battle ends, and of what is said then. */

import { foeOf, forBoth, SIDES, withSide, type Pair, type Side } from '../../../basics/sides';
import { endOf } from '../evidence';
import { notChecked, pass, type Finding } from '../exercise';
import { quote } from '../../../text/values';
import type { Examiner, Strike } from './examiner';
import { EXACT_BLOW, OVERKILL, SCRATCH, WIDE_FIGHT, WILD_FIGHT } from '../../conversation/probes';
import { ruleOutFrozenDice } from './rolls';
import { linesOf, repeated, shapeOf, shapesIn, wordingOf, type Values } from '../../conversation/probe-files';
import { failAt, type PlayedBattle } from '../../conversation/played-battle';
import type { Entry } from '../../conversation/protocol';

/** Each blow leaves exactly 0 one time in two. */
const TRIES = 8;
const OWN_FIGHTS = 24;

/** Only what cannot be read any other way. W is the one that it makes the winner, and L the loser. */
const VERDICTS = [
  /W (?:wins|won|has won|is victorious|triumphs|is (?:the|our) (?:winner|victor|champion)|(?:has )?(?:defeated|defeats|beats|slain) L)(?! the (?:fight|clash|roll|round))/,
  /(?:(?:winner|victor|champion)(?: is)?|victory (?:for|goes to)|congratulations) W(?: you| wins|$| loser)/,
  /L (?:loses$|has (?:lost$|died|fallen|been defeated)|(?:is|was) (?:dead|defeated))/,
];

const crowns = (line: string, side: Side): boolean =>
  VERDICTS.some((verdict) =>
    verdict.test(
      wordingOf(line)
        .replaceAll(`@name${side}`, 'W')
        .replaceAll(`@name${foeOf(side)}`, 'L'),
    ),
  );

/** The lines of the last screen that no ordinary move gives. */
export function lastWords({ screens }: PlayedBattle, ordinary: readonly PlayedBattle[]): string[] {
  const usual = new Set(
    ordinary
      .flatMap(({ moves, isOver }) => moves.slice(0, isOver ? -1 : undefined))
      .flatMap(({ text }) => shapesIn(text)),
  );
  return linesOf(screens.at(-1)?.text ?? '').filter((line) => shapeOf(line) && !usual.has(shapeOf(line)));
}

/** For each side, the lines that the other's list lacks. */
export const particular = (lines: Pair<readonly string[]>, side: Side): string[] =>
  lines[side].filter((line) => !lines[foeOf(side)].map(wordingOf).includes(wordingOf(line)));

const atLast = (
  battle: PlayedBattle,
  message: string,
  expected: string,
  seen: string,
  cause?: string,
): Finding => failAt(battle, battle.moves.length, battle.moves.length, { message, expected, seen, cause });

/** One blow at a fighter with this much health. All three ranges are alike, so that a blow from the wrong one serves too. */
async function oneBlow(
  examiner: Examiner,
  strike: Strike,
  loser: Side,
  hp: number,
  range: Pair<number>,
): Promise<PlayedBattle | undefined> {
  const entries: Entry[] = [...(await examiner.until(foeOf(loser), strike)), strike];
  const values = {
    attack: range,
    ability: range,
    potion: range,
    hp: (usual: Pair<number>) => withSide(usual, loser, hp),
  };
  const battle = await examiner.play(values, entries, { mayEnd: true });
  return battle.moves.at(-1)?.mover === foeOf(loser) && battle.moves.length === entries.length
    ? battle
    : undefined;
}

async function endsInTime(examiner: Examiner, loser: Side): Promise<Finding | undefined> {
  const { action, isHeavy, isSound } = await examiner.strike();
  for (let attempt = 0; attempt < (isHeavy ? TRIES : 0); attempt++) {
    const min = EXACT_BLOW + attempt + TRIES * examiner.variant;
    const exact = await oneBlow(examiner, action, loser, min, [min, min + 1]);
    const name = exact?.matchup.fighters[loser].name ?? '';
    if (exact && !exact.isOver)
      return atLast(
        exact,
        `${name} had ${min} health and took at least that much, but the battle went on.`,
        'The end of the battle',
        'Another menu',
        'A fighter at exactly 0 is counted as still standing, or the test comes only after both have moved.',
      );
    const spared =
      isSound && attempt < TRIES / 2 && (await oneBlow(examiner, action, loser, min + 2, [min, min + 1]));
    if (spared && spared.isOver)
      return atLast(
        spared,
        `${name} had ${min + 2} health and took at most ${min + 1}, but the battle ended.`,
        'Another menu',
        'The end',
      );
  }
  return undefined;
}

/** A challenger with next to no health falls in about half of their Fights, and the battle must then end at once. */
async function fallsOnOwnTurn(
  examiner: Examiner,
  loser: Side,
  ordinary: readonly PlayedBattle[],
): Promise<Finding | undefined> {
  const canLose = ordinary.some(({ changes }) =>
    changes.some(
      ({ side, from, to, last, causes }) =>
        side === last.mover && to < from && causes.at(-1) === last && last.entry === 'attack',
    ),
  );
  if (!canLose || !(await examiner.strike()).isSound) return undefined;
  let battle: PlayedBattle | undefined;
  for (let lead = 0; lead < OWN_FIGHTS && !battle?.isOver; lead++) {
    // Scratches first move the dice on, in case they start alike each time. They leave a few points of health.
    const entries: Entry[] = [
      ...(await examiner.until(loser, 'ability')),
      ...repeated(['ability' as const], 2 * lead),
      'attack',
    ];
    const values: Values = {
      ability: SCRATCH,
      attack: WILD_FIGHT,
      hp: (usual) => withSide(usual, loser, 2 * lead + 3),
    };
    battle = await examiner.play(values, entries, { mayEnd: true });
    if (battle.moves.length < entries.length || battle.moves.at(-1)?.mover !== loser) return undefined;
    if (
      lead === 0 &&
      (await ruleOutFrozenDice(examiner).then(
        () => false,
        () => true,
      ))
    )
      return undefined;
  }
  if (!battle) return undefined;
  const { name } = battle.matchup.fighters[loser];
  if (!battle.isOver)
    return atLast(
      battle,
      `${name} began ${OWN_FIGHTS} Fights with next to no health, and the battle never ended on that turn.`,
      'The end, when a challenger falls',
      'Another menu',
      'Only the foe’s health is looked at after a move.',
    );
  const crowning = lastWords(battle, ordinary).findLast((line) => crowns(line, loser));
  return crowning === undefined
    ? undefined
    : atLast(
        battle,
        `${name} fell in their own Fight, but is named as the winner.`,
        'The foe to win',
        crowning,
        'The winner is taken to be whoever moved last.',
      );
}

export async function ending(examiner: Examiner): Promise<Finding> {
  const { action } = await examiner.strike();
  const ordinary = [
    await examiner.rolls(action),
    await examiner.play({ attack: WIDE_FIGHT }, repeated(['attack' as const], 20)),
  ];
  const [first, second] = await Promise.all(
    SIDES.map((winner) => oneBlow(examiner, action, foeOf(winner), 1, OVERKILL)),
  );
  if (!first || !second) return notChecked('This needs each fighter to get a turn.');
  const wins = [first, second] as const;
  // Only blows like the last are ordinary here, since a Fight may end in "Ada wins!" too.
  const words = forBoth((winner) => lastWords(wins[winner], ordinary.slice(0, 1)));

  for (const winner of SIDES) {
    const battle = wins[winner];
    const { name } = battle.matchup.fighters[winner];
    const loser = battle.matchup.fighters[foeOf(winner)].name;
    if (!battle.isOver)
      return atLast(
        battle,
        `${loser} fell far below 0, but the battle went on.`,
        'The end of the battle',
        'Another menu',
      );
    if (battle.run.hasBrokenDown)
      return atLast(
        battle,
        `At the end of the battle: ${endOf(battle.run).toLowerCase()}`,
        'It to exit',
        endOf(battle.run),
      );
    const crowning = words[winner].find((line) => crowns(line, foeOf(winner)));
    if (crowning)
      return atLast(
        battle,
        `${name} won, but the program says ${quote(crowning)}.`,
        `${name} as the winner`,
        crowning,
      );
    if (particular(words, winner).length === 0)
      return atLast(
        battle,
        `When ${name} wins, nothing is said that is not said when ${loser} does.`,
        'Words that depend on who won',
        words[winner][0] ?? 'None',
      );
  }
  for (const loser of SIDES) {
    const fault =
      (await endsInTime(examiner, loser)) ??
      (examiner.game === 'skirmish' ? await fallsOnOwnTurn(examiner, loser, ordinary) : undefined);
    if (fault) return fault;
  }
  const said = SIDES.map(
    (winner) =>
      `When ${wins[winner].matchup.fighters[winner].name} won: ${quote(particular(words, winner).join(' '))}`,
  );
  return pass(`It ends at 0 and below. Check that these name the right winner. ${said.join(' ')}`);
}
