/** The checks of whose turn it is. */

import { foeOf, SIDES, type Side } from '../../../basics/sides';
import { endOf } from '../evidence';
import { notChecked, pass, type Finding, type CheckJudgement } from '../exercise';
import type { Examiner } from './examiner';
import { ofKind, traceOf } from '../../conversation/trace';
import { faultInPrompts } from './prompt';
import { linesOf, repeated, shapeOf } from '../../conversation/probe-files';
import { healthsIn, type PlayedBattle } from '../../conversation/played-battle';
import { failAt } from './fail-at';
import { keysShownIn, MENU_LINES } from '../../conversation/protocol';

/** The finding for a program that ends after the same few moves, whatever they are. */
async function stopsEarly(examiner: Examiner, stopped: PlayedBattle): Promise<Finding> {
  await examiner.strike();
  const { length } = stopped.moves;
  const when = length === 1 ? 'after the first move' : `after ${length} moves`;
  return failAt(stopped, length, length, {
    message: `${stopped.run.end === 'exited' ? `It exits ${when}` : `${endOf(stopped.run)} That was ${when}`}, whichever actions are chosen.`,
    expected: `${stopped.matchup.fighters[length % 2 ? 1 : 0].name}’s turn`,
    seen: endOf(stopped.run),
    about: 'end',
    lines: [],
  });
}

export async function turnOrder(examiner: Examiner): Promise<CheckJudgement> {
  const { layout, stopped } = await examiner.known();
  if (stopped) return stopsEarly(examiner, stopped);
  const battle = await examiner.everyAction();
  const name = (side: Side): string => battle.matchup.fighters[side].name;
  const { hasRandomOpener } = examiner.program;
  if (layout.opener === 1 || hasRandomOpener) {
    const opened = await examiner.play({}, [], { opener: 1 });
    return failAt(opened, 0, 0, {
      message: `${name(1)} moves first${hasRandomOpener ? ' in some runs' : ''}, though ${name(0)} is first in the file.`,
      expected: `${name(0)} to begin`,
      seen: `${name(1)} begins`,
      about: 'turn',
      lines: linesOf(opened.opening).slice(-MENU_LINES),
    });
  }

  const again = (number: number, side: Side): Finding =>
    failAt(battle, number, number, {
      message: `After move ${number}, which was ${name(side)}’s, it is not ${name(foeOf(side))}’s turn.`,
      about: 'turn',
      expected: `${name(foeOf(side))} to move`,
      seen: `${name(side)} again`,
    });
  const kept = battle.moves.find(
    ({ number, mover }) =>
      battle.movers[number] === mover && !(battle.isOver && number === battle.moves.length),
  );
  if (kept) return again(kept.number, kept.mover);
  const blow = await examiner.strike().catch(() => undefined);
  // A starting health in the prompt could be a potion's doing, but not where there are only blows.
  const prompts =
    faultInPrompts(battle, await examiner.isHealthKnown()) ??
    (blow?.isSound && !blow.isFight
      ? faultInPrompts(await examiner.play({}, repeated([blow.action], 4)), true)
      : undefined);
  const hasHealth = battle.screens
    .slice(0, 2)
    .some(({ text }) =>
      linesOf(text).some(
        (line) =>
          layout.standing.includes(shapeOf(line)) &&
          ofKind('health', traceOf(battle.matchup, line)).length > 0,
      ),
    );
  const remark = hasHealth
    ? undefined
    : 'No health is shown with the menu, so a player chooses without seeing it.';
  if (layout.markers[0].length > 0)
    return prompts ?? { ...pass('The first fighter begins, and every action passes the turn.'), remark };

  // Where the screens do not say whose turn it is, a blow does, by whom it hurts.
  const { action, isFight } = await examiner.strike();
  if (isFight) return notChecked('This needs a weapon that is seen to hurt the foe.', ['ability']);
  const wounds = (await examiner.rolls(action)).changes.filter(({ from, to }) => to < from);
  const isFair =
    SIDES.every((side) => wounds.some((wound) => wound.side === side)) &&
    wounds.every(({ side, last }) => side === last.number % 2);
  return isFair ? (prompts ?? pass('The fighters strike in turn, the first first.')) : again(1, 0);
}

/**
 * The wrong entries to try: a number below the menu, one above it, and a letter. None is one that the menu offers,
 * since a fourth entry may quit.
 */
export async function wrongEntries(examiner: Examiner): Promise<string[]> {
  const { protocol } = await examiner.known();
  const offered = [
    ...keysShownIn(linesOf(protocol.opening).slice(-8).join('\n')),
    ...Object.values(protocol.keys),
  ].map((key) => key.charAt(0).toLowerCase());
  const isFree = (entry: string): boolean => !offered.includes(entry);
  return [...['4', '0', '7'].filter(isFree).slice(0, 2), ...['z', 'j', 'k'].filter(isFree).slice(0, 1)];
}

async function judgeWrong(
  examiner: Examiner,
  battle: PlayedBattle,
  { at, wrong, isPlainBlow }: { at: number; wrong: string; isPlainBlow: boolean },
): Promise<Finding | undefined> {
  const { layout } = await examiner.known();
  const { matchup, screens, movers, run, isOver } = battle;
  const mover = movers[at];
  if (mover === undefined) return undefined;
  const { name } = matchup.fighters[mover];
  const text = (from: number, to?: number): string =>
    screens
      .slice(from, to)
      .map((screen) => screen.text)
      .join('\n');
  const lowest = (side: Side, within: string): number =>
    Math.min(matchup.fighters[side].hp, ...healthsIn(layout, matchup.fighters[side], within));
  const isHurt = (side: Side): boolean => lowest(side, text(at + 1)) < lowest(side, text(0, at + 1));
  const complaint = (seen: string): Finding =>
    failAt(battle, at + 1, Math.min(at + 2, screens.length - 1), {
      message: `“${wrong}” was typed on ${name}’s turn. ${seen}`,
      expected: `${name} to choose again`,
      seen,
      about: 'entry',
      changes: undefined,
    });

  // A Fight may hurt either fighter, and a blow that is not written hurts nobody. Then only the menu can tell.
  const isAskedAgain = screens.length > at + 2 && movers.slice(at, -1).every((each) => each === mover);
  if (isPlainBlow ? isHurt(mover) : !isOver && !isAskedAgain) return complaint('It cost them the turn.');
  if (isPlainBlow ? isHurt(foeOf(mover)) : isAskedAgain) return undefined;
  if (isOver || (/\D/.test(wrong) && run.end !== 'waiting' && run.end !== 'exited') || run.end === 'crashed')
    return complaint(endOf(run));
  if (!battle.isInStep) return notChecked('The replies after a wrong entry could not be followed.');
  return complaint(
    movers.at(-1) === mover ? 'The next entry was not taken either.' : 'It cost them the turn.',
  );
}

export async function invalidEntry(examiner: Examiner): Promise<Finding> {
  const { layout } = await examiner.known();
  const { action, isFight } = await examiner.strike().catch((error: unknown) => {
    if (layout.markers[0].length === 0) throw error;
    return { action: 'attack' as const, isFight: true };
  });
  const wrongs = await wrongEntries(examiner);
  for (const side of SIDES)
    for (const wrong of wrongs)
      for (const times of [1, 2]) {
        const lead = await examiner.until(side, action);
        const battle = await examiner.play({}, [...lead, ...repeated([{ wrong }], times), action]);
        const finding = await judgeWrong(examiner, battle, { at: lead.length, wrong, isPlainBlow: !isFight });
        if (finding) return finding;
      }
  return pass(`After ${wrongs.map((wrong) => `“${wrong}”`).join(', ')}, the same fighter chooses again.`);
}

export const brokeDown = (battle: PlayedBattle): Finding | undefined =>
  battle.isOver && (battle.run.hasBrokenDown || battle.run.end === 'exited')
    ? failAt(battle, battle.moves.length, battle.moves.length, {
        message: `${endOf(battle.run)} That was at move ${battle.moves.length}. By the rules, no moves so far could have ended the battle.`,
        about: 'end',
        expected: 'The next menu',
        seen: endOf(battle.run),
      })
    : undefined;
