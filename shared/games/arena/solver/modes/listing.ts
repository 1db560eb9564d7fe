/** Lists the modes that can be reached. A mode is a position without its healths: a stance, and both fighters' energy or
 * mana. For an estimate, mana is rounded to a few levels. */

import { foeOf, type Pair } from '../../../../basics/sides';
import { seededDice, type Dice } from '../../../../battle/dice';
import { energyAfter } from '../../rules/position';
import { MOST } from '../../rules/terms';
import type { Branching, ModeGraph, RollGroup, RollSet } from './graph';
import { IntList } from './int-list';
import { setsOf } from './roll-sets';
import type { Stances } from './stances';
import { copyOf, type State } from './walk';

const MANY_MODES = 4000;
const LEVELS = MOST.mana + 1;
/** Allows for floating-point error in a level. */
const HAIR = 1e-9;

export interface Modes extends Branching {
  readonly stances: Stances;
  /** How much of each pool a level stands for. */
  readonly poolSteps: Pair<number>;
  /** For each branch, its index in `parts`: a move's case, and the share of that case which leads to these levels of mana. */
  readonly partOf: Int32Array;
  readonly parts: readonly { readonly caseNumber: number; readonly share: number }[];
  /** The number of each mode, by its key. */
  readonly numbers: ReadonlyMap<number, number>;
  readonly stanceOf: Int32Array;
  readonly layers: readonly number[];
}

export const keyOf = (stance: number, first: number, second: number): number =>
  (stance * LEVELS + first) * LEVELS + second;

/** Visits the key of the mode with these pools. A pool between two levels is shared out so that it keeps its mean. */
export function modesAround(
  poolSteps: Pair<number>,
  { stance, pools }: Pick<State, 'stance' | 'pools'>,
  visit: (key: number, share: number) => void,
): void {
  const first = pools[0] / poolSteps[0];
  const second = pools[1] / poolSteps[1];
  for (let one = Math.floor(first + HAIR); one < first + 1 - HAIR; one++)
    for (let other = Math.floor(second + HAIR); other < second + 1 - HAIR; other++)
      visit(keyOf(stance, one, other), (1 - Math.abs(first - one)) * (1 - Math.abs(second - other)));
}

/** A mode has no health, so it lists a move whatever its phase. */
function affordable(stances: Stances, { stance, pools }: Pick<State, 'stance' | 'pools'>): number[] {
  const mover = stances.moverOf(stance);
  const open: number[] = [];
  for (const [index, { cost }] of stances.arena.fighters[mover].moves.entries())
    if (cost <= pools[mover] + HAIR && stances.isReady(stance, index)) open.push(index);
  return open;
}

function modeAfter(stances: Stances, from: State, index: number, branch: number): State {
  const mover = stances.moverOf(from.stance);
  const fighter = stances.arena.fighters[mover];
  const next = copyOf(from);
  next.stance = stances.nextStance.at(branch);
  next.pools[mover] = Math.max(0, energyAfter(fighter, fighter.moves[index]!, from.pools[mover]));
  next.pools[foeOf(mover)] = Math.max(
    0,
    from.pools[foeOf(mover)] - stances.cases[stances.caseOf.at(branch)]!.drain,
  );
  return next;
}

/** A move and one of its cases, picked at random, and the mode that they lead to. */
export function anyStep(
  stances: Stances,
  from: State,
  dice: Dice,
): { index: number; caseNumber: number; next: State } {
  const open = affordable(stances, from);
  const index = open[dice.roll({ min: 0, max: open.length - 1 })]!;
  const branch = dice.roll({
    min: stances.first(from.stance, index),
    max: stances.end(from.stance, index) - 1,
  });
  return { index, caseNumber: stances.caseOf.at(branch), next: modeAfter(stances, from, index, branch) };
}

/**
 * Whether random play alone meets more than `mostModes` modes. Where there are far more, nearly every random move meets
 * a new mode, which is several times quicker than listing them. The play stops once few modes are new.
 */
function meetsTooMany(stances: Stances, from: State, poolSteps: Pair<number>, mostModes: number): boolean {
  const met = new Set<number>();
  const dice = seededDice(1);
  for (let walks = 0, moves = 0; met.size >= (moves - 5000) / 3; walks++)
    for (let state = from, left = 10 + (walks % 90); left > 0; left--, moves++) {
      state = anyStep(stances, state, dice).next;
      modesAround(poolSteps, state, (key) => met.add(key));
      if (met.size > mostModes) return true;
    }
  return false;
}

/** Lists the modes that `from` leads to, or gives undefined as soon as there are more than `mostModes`. */
export function listModes(
  stances: Stances,
  from: State,
  mostModes: number,
  poolSteps: Pair<number> = [1, 1],
): Modes | undefined {
  const numbers = new Map<number, number>();
  const numberOf = (key: number): number => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const parts: Modes['parts'][number][] = [];
  const partNumbers = new Map<number, number>();
  const stanceOf = new IntList();
  const firstMove = new IntList(0);
  const indexes = new IntList();
  const firstBranch = new IntList(0);
  const nextMode = new IntList();
  const partOf = new IntList();
  const layers: number[] = [];

  let caseNumber = 0;
  function addBranch(key: number, share: number): void {
    const partKey = caseNumber + (1 - Math.fround(share)) / 2;
    if (!partNumbers.has(partKey)) partNumbers.set(partKey, parts.push({ caseNumber, share }) - 1);
    nextMode.push(numberOf(key));
    partOf.push(partNumbers.get(partKey)!);
  }

  modesAround(poolSteps, from, numberOf);
  for (const [key, number] of numbers) {
    if (
      numbers.size > mostModes ||
      (number === MANY_MODES && meetsTooMany(stances, from, poolSteps, mostModes))
    )
      return undefined;
    const stance = Math.floor(key / LEVELS ** 2);
    const levels = [Math.floor(key / LEVELS) % LEVELS, key % LEVELS] as const;
    const mode: State = { stance, pools: [levels[0] * poolSteps[0], levels[1] * poolSteps[1]], hp: from.hp };
    stanceOf.push(stance);
    layers.push(stances.layerOf(stance, levels));
    for (const index of affordable(stances, mode)) {
      for (let branch = stances.first(stance, index); branch < stances.end(stance, index); branch++) {
        caseNumber = stances.caseOf.at(branch);
        modesAround(poolSteps, modeAfter(stances, mode, index, branch), addBranch);
      }
      indexes.push(index);
      firstBranch.push(nextMode.length);
    }
    firstMove.push(indexes.length);
  }

  return {
    stances,
    poolSteps,
    movers: stanceOf.all.map((stance) => stances.moverOf(stance)),
    firstMove: firstMove.all,
    indexes: indexes.all,
    firstBranch: firstBranch.all,
    nextMode: nextMode.all,
    partOf: partOf.all,
    parts,
    numbers,
    stanceOf: stanceOf.all,
    layers,
  };
}

/** The groups of rolls of a case, by its number. */
export type GroupsOf = (caseNumber: number) => readonly RollGroup[];

/** How many passes the kernel makes over each pair of healths, which measures the cost of a solve. */
export function passesOf({ partOf, parts }: Modes, groupsOf: GroupsOf): number {
  const passes = parts.map(({ caseNumber }) => groupsOf(caseNumber).length);
  return partOf.reduce((sum, part) => sum + passes[part]!, 0);
}

/** The listed modes, with these groups of rolls for each case. */
export function graphOf(modes: Modes, groupsOf: GroupsOf): ModeGraph {
  const rollSets: RollSet[] = [];
  const setsOfPart = modes.parts.map(({ caseNumber, share }) => {
    const groups = groupsOf(caseNumber).map((group) => ({ ...group, chance: group.chance * share }));
    return setsOf(modes.stances.cases[caseNumber]!, groups).map((set) => rollSets.push(set) - 1);
  });
  const branches = modes.partOf.reduce((sum, each) => sum + setsOfPart[each]!.length, 0);
  const firstBranch = new Int32Array(modes.firstBranch.length);
  const nextMode = new Int32Array(branches);
  const rollSetOf = new Int32Array(branches);
  for (let move = 0, made = 0; move < modes.indexes.length; firstBranch[++move] = made)
    for (let branch = modes.firstBranch[move]!; branch < modes.firstBranch[move + 1]!; branch++)
      for (const set of setsOfPart[modes.partOf[branch]!]!) {
        nextMode[made] = modes.nextMode[branch]!;
        rollSetOf[made++] = set;
      }
  const { movers, firstMove, indexes } = modes;
  return { movers, firstMove, indexes, firstBranch, nextMode, rollSetOf, rollSets };
}
