/** Sets a foe's health by solving, so that a hero has a given chance against them. */

import { itemAt } from '../../basics/item-at';
import { openingOdds } from '../../games/any-game';
import { openingOf } from '../../games/arena/rules/position';
import { hasPhase, type Arena, type ArenaFighter } from '../../games/arena/rules/scenario';
import type { GridTable } from '../../games/arena/solver/exact/grid-table';
import { depthOf } from '../../games/arena/solver/exact/habits';
import { listModes } from '../../games/arena/solver/modes/listing';
import { Stances } from '../../games/arena/solver/modes/stances';
import { stateOf } from '../../games/arena/solver/modes/walk';
import { isGrid, solutionOf, tableFor } from '../../games/arena/solver/solution';
import { sharesIn, winIn } from '../../games/arena/solver/study';
import { TableMemory } from '../../odds/memory';
import { BOSS_VARIANTS, FOE_VARIANTS, varied } from './variants';

/** The foe with their blows multiplied by so much, and with the most health that they may have. */
export type FoeDesign = (strength: number) => ArenaFighter;

/** A boss must reward thought by this much, spend this share of turns on their second half's moves, and be this near the aim. */
const BOSS = { depth: 0.25, changed: 0.04, miss: 0.04 };
/** An ordinary foe must reward thought by this much. A little over the promised 10 points allows for other rewards. */
const FOE_DEPTH = 0.12;
/** How far a boss's health may lie from the first guess. */
const LEEWAY = 12;

export const arenaOf = (hero: ArenaFighter, foe: ArenaFighter, location?: string): Arena => ({
  game: 'arena',
  ...(location && { location }),
  fighters: [hero, foe],
});

/** Well inside the exact limit, so that the search may add a little health. */
function isSmall(arena: Arena): boolean {
  const [hero, foe] = arena.fighters;
  const stances = new Stances(arena);
  return Boolean(listModes(stances, stateOf(stances, openingOf(arena)), 35e6 / (hero.hp * foe.hp)));
}

export class FoeSizer {
  private readonly tables = new TableMemory();

  chanceOf(hero: ArenaFighter, foe: ArenaFighter): number {
    const odds = openingOdds(arenaOf(hero, foe), { tables: this.tables });
    if (!odds.ok) throw new RangeError(odds.reason);
    return odds.value.win;
  }

  /** The foe against whom the best of the heroes has about the aim, and which hero that is. */
  size(heroes: readonly ArenaFighter[], design: FoeDesign, aim: number): Arena {
    const isBoss = design(1).moves.some(hasPhase);
    const tried: { arena: Arena; fitness: number }[] = [];
    for (const variant of isBoss ? BOSS_VARIANTS : FOE_VARIANTS) {
      const foeOf: FoeDesign = (strength) => varied(design(strength), variant);
      if (tried.length > 0 && !heroes.every((hero) => isSmall(arenaOf(hero, foeOf(1))))) continue;
      const arena = this.sizeOne(heroes, foeOf, aim, variant.strength);
      const fitness = isBoss
        ? this.fitnessOf(arena, aim)
        : depthOf(arena, this.solve(...arena.fighters), FOE_DEPTH) / FOE_DEPTH;
      if (fitness >= 1) return arena;
      tried.push({ arena, fitness });
    }
    return tried.reduce((fittest, each) => (each.fitness > fittest.fitness ? each : fittest)).arena;
  }

  /** 1 for a boss who has all that is asked of one. */
  private fitnessOf(arena: Arena, aim: number): number {
    const table = this.solve(...arena.fighters);
    const [, shares] = sharesIn(solutionOf(arena, table));
    const changed = arena.fighters[1].moves.reduce(
      (sum, { below }, at) => sum + (below ? itemAt(shares, at) : 0),
      0,
    );
    const depth = depthOf(arena, table, BOSS.depth);
    const nearness = Math.min(1, BOSS.miss / Math.abs(winIn(table) - aim));
    // Being off the aim is the least of the faults.
    return Math.min(depth / BOSS.depth, changed / BOSS.changed, 0.8 + nearness / 5);
  }

  private sizeOne(heroes: readonly ArenaFighter[], design: FoeDesign, aim: number, strength: number): Arena {
    const foe = design(strength);
    const { hero, hp, lead } = heroes
      .map((each) => ({ hero: each, ...this.healthFor(each, foe, aim) }))
      .reduce((best, each) => ((each.hp - best.hp || each.lead - best.lead) > 0 ? each : best));
    // A foe who would need more than the most health makes a long, dull fight, and hits harder instead.
    if (hp === foe.hp && lead > 0.02 && strength < 10)
      return this.sizeOne(heroes, design, aim, strength * 1.25);
    const sized = { ...foe, hp: foe.moves.some(hasPhase) ? this.bisect(hero, { ...foe, hp }, aim) : hp };
    const chances = heroes.map((each) => this.chanceOf(each, sized));
    return arenaOf(itemAt(heroes, chances.indexOf(Math.max(...chances))), sized);
  }

  /** A phase moves with the starting health, so each health of a boss is a solve of its own. */
  private bisect(hero: ArenaFighter, boss: ArenaFighter, aim: number): number {
    let low = Math.max(1, boss.hp - LEEWAY);
    let high = boss.hp + LEEWAY;
    let nearest = { hp: boss.hp, miss: 1 };
    while (low <= high && nearest.miss > 0.02) {
      const hp = Math.floor((low + high) / 2);
      const lead = this.chanceOf(hero, { ...boss, hp }) - aim;
      if (Math.abs(lead) < nearest.miss) nearest = { hp, miss: Math.abs(lead) };
      if (lead > 0) low = hp + 1;
      else high = hp - 1;
    }
    return nearest.hp;
  }

  /** A foe never heals, so one table has the hero's chance for every health up to the foe's own. */
  private healthFor(hero: ArenaFighter, foe: ArenaFighter, aim: number): { hp: number; lead: number } {
    const table = this.solve(hero, foe);
    const leads = Array.from({ length: foe.hp }, (_, at) => ({
      hp: at + 1,
      lead: winIn(table, at + 1) - aim,
    }));
    return leads.reduce((best, each) => (Math.abs(each.lead) <= Math.abs(best.lead) + 1e-9 ? each : best));
  }

  private solve(hero: ArenaFighter, foe: ArenaFighter): GridTable {
    const table = tableFor(arenaOf(hero, foe), { tables: this.tables });
    if (!table.ok || !isGrid(table.value)) throw new RangeError('This fight is too large to solve.');
    return table.value;
  }
}
