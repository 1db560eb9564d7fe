/**
 * A stance is all of a position but its healths and pools: the mover, the parry, uses, cooldowns and effects. The rules
 * are asked once where each move leads from each stance, and what is left of a position is arithmetic.
 */

import { SIDES, type Side } from '../../../../basics/sides';
import { unpaidPrice, type ArenaPosition } from '../../rules/position';
import { casesOf, type Case } from '../../rules/randomness';
import { resolve, type Resolution } from '../../rules/resolve';
import type { Arena } from '../../rules/scenario';
import { MOST } from '../../rules/terms';
import { isManaFinite } from '../../rules/traits';
import { IntList } from './int-list';
import { moveCase, withEndlessHealth, type MoveCase } from './move-case';
import { keyOf, stanceOf } from './stance-key';

/** A roll that no armor can hide. Two stances in which it does the same are alike in every other roll too. */
const HUGE_ROLL = 1e9 + 7;

/** A move cannot be made for want of uses or for its cooldown; or the rules have not yet been asked about it. */
const BARRED = -1;
const UNASKED = -2;

/** A stance's move has a branch for each way that its chances can go. They are in flat lists, as there may be millions. */
export class Stances {
  /** The distinct cases of moves. Many branches share one case, and `caseOf` gives each branch's. */
  readonly cases: MoveCase[] = [];
  readonly caseOf = new IntList();
  readonly nextStance = new IntList();
  private readonly firstBranch = new IntList();
  private readonly endBranch = new IntList();
  private readonly movers = new IntList();
  private readonly uses: number[] = [];
  private readonly keys: string[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly caseNumbers = new Map<string, number>();
  /** With endless health nothing cuts a move short, and it shows all that it would change. */
  private readonly endless: Arena;

  constructor(readonly arena: Arena) {
    this.endless = withEndlessHealth(arena);
  }

  get size(): number {
    return this.keys.length;
  }

  numberOf(position: ArenaPosition): number {
    const key = keyOf(position);
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    const { mover, uses } = position;
    for (let index = 0; index < MOST.moves; index++) {
      const move = this.arena.fighters[mover].moves[index];
      const price = move && unpaidPrice(position, mover, index, move);
      this.firstBranch.push(move && (!price || price === 'cost') ? UNASKED : BARRED);
      this.endBranch.push(0);
    }
    this.movers.push(mover);
    this.uses.push(
      uses[0].concat(uses[1]).reduce<number>((digits, left) => digits * 10 + (left ?? 0), 0) * 2 * MOST.mana,
    );
    this.numbers.set(key, this.size);
    return this.keys.push(key) - 1;
  }

  positionOf(stance: number): ArenaPosition {
    return stanceOf(this.arena, this.keys[stance]!);
  }

  moverOf(stance: number): Side {
    return this.movers.at(stance) === 0 ? 0 : 1;
  }

  /** A number that falls with every use, and with all mana that never returns. Health rises only when it falls. */
  layerOf(stance: number, pools: readonly number[]): number {
    let layer = this.uses[stance]!;
    for (const side of SIDES) if (isManaFinite(this.arena.fighters[side])) layer += pools[side]!;
    return layer;
  }

  isReady(stance: number, index: number): boolean {
    return this.firstBranch.at(stance * MOST.moves + index) !== BARRED;
  }

  /** The first branch of a move that `isReady`. Its branches run from here up to `end`. */
  first(stance: number, index: number): number {
    const at = stance * MOST.moves + index;
    if (this.firstBranch.at(at) === UNASKED) {
      const position = this.positionOf(stance);
      this.firstBranch.set(at, this.caseOf.length);
      for (const each of casesOf(
        (randomness) => resolve(this.endless, position, index, randomness),
        HUGE_ROLL,
      )) {
        this.nextStance.push(this.numberOf(each.result.after));
        this.caseOf.push(this.caseNumberOf(position, index, each));
      }
      this.endBranch.set(at, this.caseOf.length);
    }
    return this.firstBranch.at(at);
  }

  end(stance: number, index: number): number {
    return this.endBranch.at(stance * MOST.moves + index);
  }

  private caseNumberOf(position: ArenaPosition, index: number, each: Case<Resolution>): number {
    const codes = [
      position.mover,
      index,
      each.answers.reduce((bits, answer) => bits * 2 + Number(answer), 1),
    ];
    for (const { side, change } of each.result.consequences)
      if (change !== 0) codes.push(side, change & 0xffff, change >> 16);
    const key = String.fromCharCode(...codes);
    const number =
      this.caseNumbers.get(key) ?? this.cases.push(moveCase(this.endless, position, index, each)) - 1;
    this.caseNumbers.set(key, number);
    return number;
  }
}
