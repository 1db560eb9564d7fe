/** The checks of whose turn it is. */

import { foeOf, SIDES, type Side } from '../../../basics/sides';
import { endOf } from '../evidence';
import { pass, type Finding } from '../exercise';
import { itemAt } from '../../../basics/item-at';
import type { Action } from '../../../games/duel-skirmish/rules/scenario';
import type { Examiner } from './examiner';
import { linesOf, repeated } from '../../conversation/probe-files';
import { failAt, healthsIn, type PlayedBattle } from '../../conversation/played-battle';
import { keysShownIn } from '../../conversation/protocol';

export async function turnOrder(examiner: Examiner): Promise<Finding> {
  const { layout } = await examiner.known();
  const actions: Action[] = [
    'ability',
    'ability',
    'potion',
    'potion',
    ...repeated(['attack' as const], 10),
    'ability',
    'ability',
  ];
  const battle = await examiner.play({}, actions);
  const name = (side: Side): string => battle.matchup.fighters[side].name;
  if (layout.opener === 1)
    return failAt(battle, 1, 1, {
      message: `${name(1)} moves first, though ${name(0)} is first in the file.`,
      expected: name(0),
      seen: name(1),
    });

  const again = (number: number, side: Side): Finding =>
    failAt(battle, number, number, {
      message: `After ${name(side)}’s ${examiner.nameOf(itemAt(actions, number - 1))}, it is not ${name(foeOf(side))}’s turn.`,
      expected: `${name(foeOf(side))} to move`,
      seen: `${name(side)} again`,
    });
  const kept = battle.moves.find(
    ({ number, mover }) =>
      battle.movers[number] === mover && !(battle.isOver && number === battle.moves.length),
  );
  if (kept) return again(kept.number, kept.mover);
  if (layout.markers[0].length > 0)
    return pass('The first fighter begins, and every action passes the turn.');

  // Where the screens do not say whose turn it is, a blow does, by whom it hurts.
  const { action } = await examiner.strike();
  const wounds = (await examiner.rolls(action)).changes.filter(({ from, to }) => to < from);
  const isFair =
    SIDES.every((side) => wounds.some((wound) => wound.side === side)) &&
    wounds.every(({ side, last }) => side === last.number % 2);
  return isFair ? pass('The fighters strike in turn, the first first.') : again(1, 0);
}

/** A number on either side of the menu and a letter, but none that the menu offers: a fourth entry may quit. */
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
  at: number,
  wrong: string,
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
  const complaint = (seen: string, cause?: string): Finding =>
    failAt(battle, at + 1, Math.min(at + 2, screens.length - 1), {
      message: `“${wrong}” was typed on ${name}’s turn. ${seen}`,
      expected: `${name} to choose again`,
      seen,
      cause,
    });

  if (isHurt(mover)) return complaint('It cost them the turn.');
  if (isHurt(foeOf(mover))) return undefined;
  const isStuck = /\D/.test(wrong) && (run.end === 'flooded' || run.end === 'timed-out');
  if (!isOver && !isStuck && run.end !== 'crashed') {
    await examiner.conversation.ruleOutTypingAhead('The replies after a wrong entry could not be followed.');
    return complaint(
      movers.at(-1) === mover ? 'The next entry was not taken either.' : 'It cost them the turn.',
    );
  }
  return complaint(
    endOf(run),
    isStuck
      ? 'A letter read as a number leaves the stream failed, so every later read fails at once.'
      : undefined,
  );
}

export async function invalidEntry(examiner: Examiner): Promise<Finding> {
  const { action } = await examiner.strike();
  const wrongs = await wrongEntries(examiner);
  for (const side of SIDES)
    for (const wrong of wrongs)
      for (const times of [1, 2]) {
        const lead = await examiner.until(side, action);
        const battle = await examiner.play({}, [...lead, ...repeated([{ wrong }], times), action]);
        const finding = await judgeWrong(examiner, battle, lead.length, wrong);
        if (finding) return finding;
      }
  return pass(`After ${wrongs.map((wrong) => `“${wrong}”`).join(', ')}, the same fighter chooses again.`);
}

export const brokeDown = (battle: PlayedBattle): Finding | undefined =>
  battle.isOver && (battle.run.hasBrokenDown || battle.run.end === 'exited')
    ? failAt(battle, battle.moves.length, battle.moves.length, {
        message: `${endOf(battle.run)} Both fighters were still standing.`,
        expected: 'The next menu',
        seen: endOf(battle.run),
      })
    : undefined;
