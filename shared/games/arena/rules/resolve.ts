/** What a move does. The battle, the solver, the narration and the stage all learn it from here. */

import { foeOf, forBoth, withSide, type Pair, type Side } from '../../../basics/sides';
import { itemAt } from '../../../basics/item-at';
import type { Amount } from './amount';
import { bearerOf, cooldownsAfter, energyAfter, type ArenaPosition } from './position';
import type { Arena, ArenaFighter, ArenaMove, Blow, Effect } from './scenario';
import { EFFECTS } from './terms';
import { shareTaken } from './traits';

/** Decides what is left to chance. In a battle that is the dice; the solver tries every answer. */
export interface Randomness {
  /** Whether a chance out of 100 comes up. It is never called for a certainty. */
  readonly passes: (chance: number) => boolean;
  readonly roll: (amount: Amount) => number;
}

/** One thing that a move did to one fighter. An effect lands, bites whenever it makes a difference, and ends. */
export interface Consequence {
  readonly kind: 'wound' | 'heal' | 'lifesteal' | 'drain' | 'lands' | 'resisted' | 'bites' | 'ends';
  readonly side: Side;
  /** The health lost or gained, before the cap of full health. In a drain, it is the energy lost. */
  readonly amount: number;
  /** The change to the fighter's health, and the health that is left after it. */
  readonly change: number;
  readonly hp: number;
  readonly effect: Effect | undefined;
}

export interface Resolution {
  readonly event: 'hit' | 'miss' | 'returned' | 'heal' | 'parry' | 'effect';
  readonly isCrit: boolean;
  /** The share of a blow's element that its victim takes, out of 100. */
  readonly taken: number;
  readonly consequences: readonly Consequence[];
  readonly after: ArenaPosition;
}

const NO_EFFECTS: Pair<readonly Effect[]> = [[], []];

/** A blow's chance of landing, out of 100, allowing for the foe's dodge. */
export const chanceToHit = ({ chance }: Blow, { dodge = 0 }: ArenaFighter): number =>
  Math.ceil((chance * (100 - dodge)) / 100);

/** One move, as it unfolds. Once a fighter has fallen, nothing more happens in it. */
class MoveInProgress {
  readonly consequences: Consequence[] = [];
  hp: Pair<number>;
  energy: Pair<number>;
  effects: ArenaPosition['effects'];
  isCrit = false;
  taken = 100;
  isFoeStunned = false;
  private readonly user: Side;
  private readonly foe: Side;

  constructor(
    private readonly arena: Arena,
    private readonly before: ArenaPosition,
    private readonly move: ArenaMove,
    private readonly randomness: Randomness,
  ) {
    this.user = before.mover;
    this.foe = foeOf(before.mover);
    this.hp = before.hp;
    this.effects = before.effects;
    const left = energyAfter(arena.fighters[this.user], move, before.energy[this.user]);
    this.energy = withSide(before.energy, this.user, left);
  }

  play(): Resolution['event'] {
    const event = this.act();
    this.endTurn(this.user);
    if (this.isFoeStunned) this.endTurn(this.foe);
    return event;
  }

  private act(): Resolution['event'] {
    const { move } = this;
    if (move.kind === 'damage')
      return this.passes(chanceToHit(move, this.arena.fighters[this.foe])) ? this.strike(move) : 'miss';
    if (move.kind === 'heal') this.changeHealth('heal', this.user, this.randomness.roll(move));
    if (move.effect) this.lay(move.effect);
    return move.kind;
  }

  private strike(blow: Blow): Resolution['event'] {
    const { user, foe } = this;
    const rolls = [this.randomness.roll(blow)];
    while (rolls.length < (blow.hits ?? 1)) rolls.push(this.randomness.roll(blow));
    this.isCrit = blow.crit !== undefined && this.passes(blow.crit);
    const victim = this.before.parrying && !blow.pierce ? user : foe;
    const damage = this.damageOf(blow, rolls, victim);
    this.changeHealth('wound', victim, -damage);
    if (victim === user) return 'returned';
    if (this.isOver) return 'hit';

    const drained = Math.min(blow.drain, this.energy[foe]);
    this.energy = withSide(this.energy, foe, this.energy[foe] - drained);
    if (drained > 0) this.note('drain', foe, undefined, drained);
    if (blow.lifesteal) this.changeHealth('lifesteal', user, Math.floor((damage * blow.lifesteal) / 100));
    if (blow.effect) this.lay(blow.effect);
    return 'hit';
  }

  private damageOf({ pierce, element }: Blow, rolls: readonly number[], victim: Side): number {
    this.taken = shareTaken(this.arena.fighters[victim], element);
    // The percentages make one whole number over another, so that only the last step rounds.
    let scale = this.taken;
    let whole = 100;
    let flat = pierce ? 0 : -(this.arena.fighters[victim].armor ?? 0);
    const feel = (side: Side, way: 'dealt' | 'taken'): void => {
      for (const effect of this.effects?.[side] ?? []) {
        const sign = EFFECTS[effect.kind][way];
        if (!sign) continue;
        this.note('bites', side, effect, effect.amount);
        if (effect.isShare) {
          scale *= 100 + sign * effect.amount;
          whole *= 100;
        } else flat += sign * effect.amount;
      }
    };
    feel(this.user, 'dealt');
    if (!pierce) feel(victim, 'taken');
    let total = 0;
    for (const roll of rolls)
      total += Math.max(Math.min(1, roll), Math.floor((roll * (this.isCrit ? 2 : 1) * scale) / whole) + flat);
    return total;
  }

  private lay(effect: Effect): void {
    const bearer = bearerOf(effect, this.user);
    if (EFFECTS[effect.kind].costsTurn) {
      this.isFoeStunned = this.passes(effect.amount);
      this.note(this.isFoeStunned ? 'lands' : 'resisted', bearer, effect);
      return;
    }
    const borne = this.effects ?? NO_EFFECTS;
    const others = borne[bearer].filter(({ kind }) => kind !== effect.kind);
    this.effects = withSide(
      borne,
      bearer,
      [...others, effect].sort((a, b) => (a.kind < b.kind ? -1 : 1)),
    );
    this.note('lands', bearer, effect);
  }

  private endTurn(side: Side): void {
    const { effects } = this;
    for (const effect of effects?.[side] ?? [])
      if (EFFECTS[effect.kind].eachTurn && !this.isOver)
        this.changeHealth('bites', side, -effect.amount, effect);
    if (!effects || effects[0].length + effects[1].length === 0 || this.isOver) return;
    // The turn in which a fighter gains an effect is not one of its turns.
    const isFresh = ({ kind }: Effect): boolean =>
      side === this.user &&
      EFFECTS[kind].isOnUser === true &&
      this.consequences.some((each) => each.kind === 'lands' && each.effect?.kind === kind);
    this.effects = forBoth((bearer) => {
      const left: Effect[] = [];
      for (const effect of effects[bearer]) {
        const countsOwn = !EFFECTS[effect.kind].taken;
        if (countsOwn !== (bearer === side) || (countsOwn && isFresh(effect))) left.push(effect);
        else if (effect.turns > 1) left.push({ ...effect, turns: effect.turns - 1 });
        else this.note('ends', bearer, effect);
      }
      return left;
    });
  }

  private changeHealth(kind: Consequence['kind'], side: Side, change: number, effect?: Effect): void {
    this.hp = withSide(this.hp, side, Math.min(this.hp[side] + change, this.arena.fighters[side].hp));
    this.note(kind, side, effect, Math.abs(change), change);
  }

  private note(
    kind: Consequence['kind'],
    side: Side,
    effect: Effect | undefined,
    amount = 0,
    change = 0,
  ): void {
    this.consequences.push({ kind, side, amount, change, hp: this.hp[side], effect });
  }

  private passes(chance: number): boolean {
    return chance === 100 || this.randomness.passes(chance);
  }

  private get isOver(): boolean {
    return this.hp[0] <= 0 || this.hp[1] <= 0;
  }
}

/** Makes the mover's move with that index, which must be one that they can make. */
export function resolve(
  arena: Arena,
  before: ArenaPosition,
  index: number,
  randomness: Randomness,
): Resolution {
  const { mover, uses, cooldowns } = before;
  const fighter = arena.fighters[mover];
  const move = itemAt(fighter.moves, index);
  const exchange = new MoveInProgress(arena, before, move, randomness);
  const event = exchange.play();
  const { hp, energy, effects, isCrit, taken, isFoeStunned, consequences } = exchange;

  const after: { -readonly [K in keyof ArenaPosition]: ArenaPosition[K] } = {
    hp,
    energy,
    uses:
      move.uses === null
        ? uses
        : withSide(uses, mover, uses[mover].with(index, itemAt(uses[mover], index) - 1)),
    parrying: move.kind === 'parry',
    mover: isFoeStunned ? mover : foeOf(mover),
  };
  if (cooldowns ?? move.cooldown) {
    const waits = cooldowns ?? forBoth((side) => arena.fighters[side].moves.map(() => 0));
    after.cooldowns = withSide(waits, mover, cooldownsAfter(fighter, index, waits[mover]));
  }
  if (effects) after.effects = effects;
  return { event, isCrit, taken, consequences, after };
}
