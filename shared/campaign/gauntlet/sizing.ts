/** Sets a foe's health by solving, so that a hero has a given chance against them. */

import { itemAt } from '../../basics/item-at';
import { hasPhase, type Arena, type ArenaFighter } from '../../games/arena/rules/scenario';
import type { ExactTable } from '../../games/arena/solver/exact';
import { depthOf } from '../../games/arena/solver/habits';
import { isExact, tableFor } from '../../games/arena/solver/solution';
import { winIn } from '../../games/arena/solver/study';
import { TableMemory } from '../../odds/memory';

/** The foe with their light and heavy blows multiplied by so much, and with the most health that they may have. */
export type FoeDesign = (light: number, heavy: number) => ArenaFighter;

/** A boss must reward thought by this much. */
const LEAST_DEPTH = 0.25;
/** How a boss's light and heavy blows are varied, in the search for a deep fight. */
const VARIANTS = [1, 0.6, 1.3].flatMap((light) => [1, 1.3, 0.8, 1.6].map((heavy) => [light, heavy] as const));

export const arenaOf = (hero: ArenaFighter, foe: ArenaFighter, location?: string): Arena => ({
  game: 'arena',
  ...(location && { location }),
  fighters: [hero, foe],
});

export class FoeSizer {
  private readonly tables = new TableMemory();

  chanceOf(hero: ArenaFighter, foe: ArenaFighter): number {
    return winIn(this.solve(hero, foe));
  }

  /** The foe against whom the best of the heroes has about the aim, and which hero that is. */
  size(heroes: readonly ArenaFighter[], design: FoeDesign, aim: number): Arena {
    let deepest: { arena: Arena; depth: number } | undefined;
    for (const [light, heavy] of VARIANTS) {
      const arena = this.sizeOne(heroes, (fury) => design(light * fury, heavy * fury), aim);
      if (!arena.fighters[1].moves.some(hasPhase)) return arena;
      const depth = depthOf(arena, this.solve(...arena.fighters), LEAST_DEPTH);
      if (depth >= LEAST_DEPTH) return arena;
      if (!deepest || depth > deepest.depth) deepest = { arena, depth };
    }
    return itemAt([deepest].filter((each) => each !== undefined), 0).arena;
  }

  private sizeOne(heroes: readonly ArenaFighter[], foeAt: (fury: number) => ArenaFighter, aim: number, fury = 1): Arena {
    const foe = foeAt(fury);
    const { hero, hp, lead } = heroes
      .map((each) => ({ hero: each, ...this.healthFor(each, foe, aim) }))
      .reduce((best, each) => ((each.hp - best.hp || each.lead - best.lead) > 0 ? each : best));
    // A foe who would need more than the most health makes a long, dull fight, and hits harder instead.
    if (hp === foe.hp && lead > 0.02 && fury < 10) return this.sizeOne(heroes, foeAt, aim, fury * 1.25);
    // A phase moves with the starting health, so for a boss that table was only a guide.
    const near = foe.moves.some(hasPhase) ? this.healthFor(hero, { ...foe, hp: hp + 3 }, aim).hp : hp;
    const sized = { ...foe, hp: near };
    const chances = heroes.map((each) => this.chanceOf(each, sized));
    return arenaOf(itemAt(heroes, chances.indexOf(Math.max(...chances))), sized);
  }

  /** A foe never heals, so one table has the hero's chance for every health up to the foe's own. */
  private healthFor(hero: ArenaFighter, foe: ArenaFighter, aim: number): { hp: number; lead: number } {
    const table = this.solve(hero, foe);
    const leads = Array.from({ length: foe.hp }, (_, at) => ({ hp: at + 1, lead: winIn(table, at + 1) - aim }));
    return leads.reduce((best, each) => (Math.abs(each.lead) <= Math.abs(best.lead) + 1e-9 ? each : best));
  }

  private solve(hero: ArenaFighter, foe: ArenaFighter): ExactTable {
    const table = tableFor(arenaOf(hero, foe), { tables: this.tables });
    if (!table.ok || !isExact(table.value)) throw new RangeError('This fight is too large to solve.');
    return table.value;
  }
}
