/**
 * The general case, where a drawn Fight or a roll of 0 makes a cycle.
 *
 * With x and y the first fighter's chance in a position when the first or the second
 * is to move, an action that stalls with chance z hands the same position over:
 *
 *   x = max over i of (c[i] + z[i] y)        y = min over j of (d[j] + z[j] x)
 *
 * Each pair of choices is a contraction with one fixed point, so
 *
 *   x = max over i of min over j of (c[i] + z[i] d[j]) / (1 − z[i] z[j])
 */

import type { Pair } from '../../../basics/sides';
import { CERTAIN } from '../../../odds/table';
import type { DuelSkirmish } from '../rules/scenario';
import { FightColumns, StrikeSum } from './blows';
import type { Grids } from './grids';

// Math.max and Math.min must allow for NaN and −0, which is slow for fractions.
const larger = (p: number, q: number): number => (p > q ? p : q);
const smaller = (p: number, q: number): number => (p < q ? p : q);

function noteLeads(greatestLeads: Float64Array, attack: number, ability: number, potion: number): void {
  greatestLeads[0] = larger(greatestLeads[0]!, attack - larger(ability, potion));
  greatestLeads[1] = larger(greatestLeads[1]!, ability - larger(attack, potion));
  greatestLeads[2] = larger(greatestLeads[2]!, potion - larger(attack, ability));
}

class Sweep {
  private readonly attack: StrikeSum;
  private readonly ability: StrikeSum;
  /** The outcomes of one Fight roll, or 0 where action 1 is a strike. */
  private readonly faces: number;
  private readonly fights: Pair<FightColumns>;

  constructor(
    matchup: DuelSkirmish,
    private readonly grids: Grids,
    private readonly greatestLeads: Float64Array | undefined,
  ) {
    const { first, second, columns } = grids;
    const faces = matchup.game === 'skirmish' ? matchup.attack.max - matchup.attack.min + 1 : 0;
    // A Fight that is always drawn only gives up the turn, so the weapon stands in for it.
    this.attack = new StrikeSum(faces === 1 ? matchup.ability : matchup.attack, columns);
    this.ability = new StrikeSum(matchup.ability, columns);
    this.faces = faces === 1 ? 0 : faces;
    this.fights = [new FightColumns(faces, second, columns), new FightColumns(faces, first, columns)];
  }

  solveRow(a: number): void {
    const { attack, ability, faces, fights, greatestLeads } = this;
    const { first, second, columns } = this.grids;
    ability.advanceTo(a, first);
    if (faces === 0) attack.advanceTo(a, first);
    else for (const fight of fights) fight.advanceTo(a);

    const { least: least1, beyond: beyond1 } = attack;
    const { least: least2, beyond: beyond2, share: share2, stall: z2, down: down2 } = ability;
    const share1 = faces ? 1 / faces ** 2 : attack.share;
    const z1 = faces ? 1 / faces : attack.stall;
    const down1 = faces ? fights[1].weighted : attack.down;
    const lostFights = fights[0].weighted;
    const loop11 = 1 / (1 - z1 * z1);
    const loop12 = 1 / (1 - z1 * z2);
    const loop22 = 1 / (1 - z2 * z2);

    const row = a * columns;
    let x = (first[row] = CERTAIN);
    let y = (second[row] = CERTAIN);
    let along1 = attack.rowStart;
    let along2 = ability.rowStart;
    // S and T of FightColumns, along the row: the Fights that the first fighter wins.
    let plainX = (faces - 1) * CERTAIN;
    let plainY = plainX;
    let weightedX = (plainX * faces) / 2;
    let weightedY = weightedX;

    for (let b = 1; b < columns; b++) {
      let c1: number;
      let d1: number;
      if (faces === 0) {
        along1 += second[row + Math.max(b - least1, 0)]! - second[row + Math.max(b - beyond1, 0)]!;
        c1 = along1 * share1;
        d1 = down1[b]! * share1;
      } else {
        const leaving = row + Math.max(b - faces, 0);
        weightedX += (faces - 1) * x - plainX;
        weightedY += (faces - 1) * y - plainY;
        plainX += x - first[leaving]!;
        plainY += y - second[leaving]!;
        c1 = (weightedY + lostFights[b]!) * share1;
        d1 = (weightedX + down1[b]!) * share1;
      }
      along2 += second[row + Math.max(b - least2, 0)]! - second[row + Math.max(b - beyond2, 0)]!;
      const c2 = along2 * share2;
      const d2 = down2[b]! * share2;
      const c3 = first[row + b]!;
      const d3 = second[row + b]!;

      const x1 = smaller(smaller((c1 + z1 * d1) * loop11, (c1 + z1 * d2) * loop12), c1 + z1 * d3);
      const x2 = smaller(smaller((c2 + z2 * d1) * loop12, (c2 + z2 * d2) * loop22), c2 + z2 * d3);
      const best = larger(larger(x1, x2), c3);
      x = (best + 0.5) | 0;
      y = (smaller(smaller(d1 + z1 * best, d2 + z2 * best), d3) + 0.5) | 0;
      first[row + b] = x;
      second[row + b] = y;

      if (greatestLeads) {
        noteLeads(greatestLeads, c1 + z1 * y, c2 + z2 * y, c3);
        noteLeads(greatestLeads, -d1 - z1 * x, -d2 - z2 * x, -d3);
      }
    }
  }
}

export function sweepCycles(
  matchup: DuelSkirmish,
  grids: Grids,
  greatestLeads: Float64Array | undefined,
): void {
  const sweep = new Sweep(matchup, grids, greatestLeads);
  for (let a = 1; a < grids.rows; a++) sweep.solveRow(a);
}
