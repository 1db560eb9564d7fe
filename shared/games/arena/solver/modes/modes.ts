/** Lists the modes that can be reached, by asking the rules where each move leads. */

import { seededDice } from '../../../../battle/dice';
import { forBoth, type Side } from '../../../../basics/sides';
import { itemAt } from '../../../../basics/item-at';
import { casesOf, type Case } from '../../rules/randomness';
import { unpaidPrice, type ArenaPosition } from '../../rules/position';
import { resolve, type Resolution } from '../../rules/resolve';
import type { Arena } from '../../rules/scenario';
import { isManaFinite } from '../../rules/traits';
import { keyOf, modeOf } from './mode-key';
import type { Branching, ModeGraph, RollGroup, RollSet } from './graph';
import { IntList } from './int-list';
import { withEndlessHealth, moveCase, type MoveCase } from './move-case';
import { setsOf } from './roll-sets';

/** A roll that no armor can hide. Two modes in which it does the same are alike in every other roll too. */
const HUGE_ROLL = 1e9 + 7;

const MANY_MODES = 4000;

export interface Listing {
  /** Where it starts, as mode 0. */
  readonly from: ArenaPosition;
  readonly mostModes: number;
  /** A move to go without. */
  readonly without?: { readonly side: Side; readonly index: number };
}

export interface Modes extends Branching {
  /** Of each branch. Many modes share one. */
  readonly caseOf: Int32Array;
  readonly cases: readonly MoveCase[];
  /** The number of each mode, by its key. */
  readonly numbers: ReadonlyMap<string, number>;
  /** Of each mode, a number that falls with every use, and with all mana that never returns. */
  readonly usesLeft: readonly number[];
}

function usesIn({ fighters }: Arena, { uses, energy }: ArenaPosition): number {
  const mana = (isManaFinite(fighters[0]) ? energy[0] : 0) + (isManaFinite(fighters[1]) ? energy[1] : 0);
  return uses[0].concat(uses[1]).reduce<number>((digits, left) => digits * 10 + (left ?? 0), mana);
}

/** A mode has no health, so it lists a move whatever its phase. */
const affordable = ({ fighters }: Arena, mode: ArenaPosition): number[] =>
  fighters[mode.mover].moves.flatMap((move, index) =>
    unpaidPrice(mode, mode.mover, index, move) ? [] : index,
  );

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
      const open = affordable(endless, position);
      position = resolve(
        endless,
        position,
        itemAt(open, dice.roll({ min: 0, max: open.length - 1 })),
        randomness,
      ).after;
      if (met.add(keyOf(position)).size > mostModes) return true;
    }
  return false;
}

/** Gives up as soon as there are too many. */
export function listModes(arena: Arena, { from, mostModes, without }: Listing): Modes | undefined {
  // With endless health nothing cuts a move short, and it shows all that it would change.
  const endless = withEndlessHealth(arena);

  const numbers = new Map<string, number>();
  function numberOf(position: ArenaPosition): number {
    const key = keyOf(position);
    return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  }

  const cases: MoveCase[] = [];
  const caseNumbers = new Map<string, number>();
  function caseNumberOf(position: ArenaPosition, index: number, each: Case<Resolution>): number {
    const codes = [
      position.mover,
      index,
      each.answers.reduce((bits, answer) => bits * 2 + Number(answer), 1),
    ];
    for (const { side, change } of each.result.happenings)
      if (change !== 0) codes.push(side, change & 0xffff, change >> 16);
    const key = String.fromCharCode(...codes);
    const number = caseNumbers.get(key) ?? cases.push(moveCase(endless, position, index, each)) - 1;
    caseNumbers.set(key, number);
    return number;
  }

  const lists = {
    movers: new IntList(),
    firstMove: new IntList(0),
    indexes: new IntList(),
    firstBranch: new IntList(0),
    nextMode: new IntList(),
    caseOf: new IntList(),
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
    usesLeft.push(usesIn(arena, position));
    lists.movers.push(position.mover);
    for (const index of affordable(arena, position)) {
      if (position.mover === without?.side && index === without.index) continue;
      for (const each of casesOf((randomness) => resolve(endless, position, index, randomness), HUGE_ROLL)) {
        lists.nextMode.push(numberOf(each.result.after));
        lists.caseOf.push(caseNumberOf(position, index, each));
      }
      lists.indexes.push(index);
      lists.firstBranch.push(lists.nextMode.length);
    }
    lists.firstMove.push(lists.indexes.length);
  }

  return {
    movers: lists.movers.all,
    firstMove: lists.firstMove.all,
    indexes: lists.indexes.all,
    firstBranch: lists.firstBranch.all,
    nextMode: lists.nextMode.all,
    caseOf: lists.caseOf.all,
    cases,
    numbers,
    usesLeft,
  };
}

/** How many times over the kernel goes for each pair of healths, where each case has these groups. */
export const passesOf = ({ caseOf }: Modes, groups: readonly (readonly RollGroup[])[]): number =>
  caseOf.reduce((sum, each) => sum + groups[each]!.length, 0);

/** The listed modes, with these groups of rolls for each case. */
export function graphOf(modes: Modes, groups: readonly (readonly RollGroup[])[]): ModeGraph {
  const rollSets: RollSet[] = [];
  const setsOfCase = modes.cases.map((each, at) =>
    setsOf(each, groups[at]!).map((set) => rollSets.push(set) - 1),
  );
  const branches = modes.caseOf.reduce((sum, each) => sum + setsOfCase[each]!.length, 0);
  const firstBranch = new Int32Array(modes.firstBranch.length);
  const nextMode = new Int32Array(branches);
  const rollSetOf = new Int32Array(branches);
  for (let move = 0, made = 0; move < modes.indexes.length; firstBranch[++move] = made)
    for (let branch = modes.firstBranch[move]!; branch < modes.firstBranch[move + 1]!; branch++)
      for (const set of setsOfCase[modes.caseOf[branch]!]!) {
        nextMode[made] = modes.nextMode[branch]!;
        rollSetOf[made++] = set;
      }
  const { movers, firstMove, indexes } = modes;
  return { movers, firstMove, indexes, firstBranch, nextMode, rollSetOf, rollSets };
}
