/** Lists the modes that can be reached, by asking the rules where each move leads. */

import { seededDice } from '../../../battle/dice';
import { forBoth, type Side } from '../../../basics/sides';
import { itemAt } from '../../../basics/item-at';
import { casesOf, withAnswers, type Case } from '../rules/randomness';
import { amountOf } from '../rules/moves';
import type { ArenaPosition } from '../rules/position';
import { resolve, type Resolution } from '../rules/resolve';
import { movesAt } from '../rules/rules';
import type { Arena } from '../rules/scenario';
import { keyOf, modeOf } from './mode-key';
import type { ModeGraph, RollSet } from './graph';
import { changesIn, rollSetsOf } from './roll-sets';
import { IntList } from './int-list';

/** A roll that no armor can hide. Two modes in which it does the same are alike in every other roll too. */
const HUGE_ROLL = 1e8;

const MANY_MODES = 4000;

export interface Listing {
  /** Where it starts, as mode 0. */
  readonly from: ArenaPosition;
  readonly mostModes: number;
  /** A move to go without. */
  readonly without?: { readonly side: Side; readonly index: number };
}

export interface Modes {
  readonly graph: ModeGraph;
  /** The number of each mode, by its key. */
  readonly numbers: Map<string, number>;
  /** Of each mode, the uses left, as the digits of a number. It falls with every use. */
  readonly usesLeft: readonly number[];
}

const usesIn = ({ uses }: ArenaPosition): number =>
  uses[0].concat(uses[1]).reduce<number>((digits, left) => digits * 10 + (left ?? 0), 0);

/**
 * Whether random play alone meets more modes than that. Where there are far more, nearly each of its moves meets a
 * new one, which is several times quicker than listing them. It stops once few are new.
 */
function meetsTooMany(endless: Arena, start: ArenaPosition, mostModes: number): boolean {
  const met = new Set<string>();
  const dice = seededDice(1);
  const randomness = { passes: () => dice.roll({ min: 0, max: 3 }) > 0, roll: () => 1 };
  for (let walks = 0, moves = 0; met.size >= (moves - 5000) / 3; walks++)
    for (let position = start, left = 10 + (walks % 90); left > 0; left--, moves++) {
      const open = movesAt(endless, position);
      position = resolve(
        endless,
        position,
        itemAt(open, dice.roll({ min: 0, max: open.length - 1 })).index,
        randomness,
      ).after;
      if (met.add(keyOf(position)).size > mostModes) return true;
    }
  return false;
}

/** Gives up as soon as there are too many. */
export function listModes(arena: Arena, { from, mostModes, without }: Listing): Modes | undefined {
  // With endless health nothing cuts a move short, and it shows all that it would change.
  const endless = { ...arena, fighters: forBoth((side) => ({ ...arena.fighters[side], hp: Infinity })) };
  const full = forBoth((side) => arena.fighters[side].hp);

  const numbers = new Map<string, number>();
  function numberOf(position: ArenaPosition): number {
    const key = keyOf(position);
    return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  }

  const rollSets: RollSet[] = [];
  const rollSetsByKey = new Map<string, number[]>();
  function rollSetsFor(
    position: ArenaPosition,
    index: number,
    { chance, answers, isRolled, result }: Case<Resolution>,
  ): number[] {
    const { mover } = position;
    const codes = [mover, index, answers.reduce((bits, answer) => bits * 2 + Number(answer), 1)];
    for (const { side, change } of result.happenings)
      if (change !== 0) codes.push(side, change & 0xffff, change >> 16);
    const key = String.fromCharCode(...codes);
    const known = rollSetsByKey.get(key);
    if (known) return known;
    const amount = isRolled ? amountOf(itemAt(arena.fighters[mover].moves, index)) : undefined;
    const made = rollSetsOf(
      { chance, nextMover: result.after.mover, movesAgain: result.after.mover === mover },
      amount ?? { min: 0, max: 0 },
      full,
      (roll) => changesIn(resolve(endless, position, index, withAnswers(answers, roll))),
    ).map((rollSet) => rollSets.push(rollSet) - 1);
    rollSetsByKey.set(key, made);
    return made;
  }

  const lists = {
    firstMove: new IntList(0),
    indexes: new IntList(),
    firstBranch: new IntList(0),
    nextMode: new IntList(),
    rollSetOf: new IntList(),
  };
  const usesLeft: number[] = [];
  const start = { ...from, hp: forBoth(() => Infinity) };
  numberOf(start);
  for (const [key, number] of numbers) {
    if (
      numbers.size > mostModes ||
      (number === MANY_MODES && !without && meetsTooMany(endless, start, mostModes))
    )
      return undefined;
    const position = modeOf(arena, key);
    usesLeft.push(usesIn(position));
    for (const { index } of movesAt(arena, position)) {
      if (position.mover === without?.side && index === without.index) continue;
      for (const each of casesOf((randomness) => resolve(endless, position, index, randomness), HUGE_ROLL)) {
        const next = numberOf(each.result.after);
        for (const rollSet of rollSetsFor(position, index, each)) {
          lists.nextMode.push(next);
          lists.rollSetOf.push(rollSet);
        }
      }
      lists.indexes.push(index);
      lists.firstBranch.push(lists.nextMode.length);
    }
    lists.firstMove.push(lists.indexes.length);
  }

  const graph = {
    firstMove: lists.firstMove.all,
    indexes: lists.indexes.all,
    firstBranch: lists.firstBranch.all,
    nextMode: lists.nextMode.all,
    rollSetOf: lists.rollSetOf.all,
    rollSets,
  };
  return { graph, numbers, usesLeft };
}
