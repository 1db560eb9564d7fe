/**
 * Solves a bout exactly. Potions only run down, so the grids are solved from no potions up; within a grid,
 * health only falls, so the positions are solved from low health up.
 *
 * That leaves one cycle. With x and y the first fighter's chance in a position when the first or the second
 * is to move, an action that stalls with chance z hands the same position over:
 *
 *   x = max over i of (c[i] + z[i] y)        y = min over j of (d[j] + z[j] x)
 *
 * Each pair of choices is a contraction with one fixed point, so
 *
 *   x = max over i of min over j of (c[i] + z[i] d[j]) / (1 − z[i] z[j])
 *
 * Giving up a turn is left out. Less health never helps the foe, so a strike is always at least as good.
 */

import { POTIONS } from '../rules/bout';
import type { Bout, Pair } from '../scenario/scenario';
import { FightColumns, Strike } from './blows';
import { fillFirstPotion, fillSecondPotion } from './potions';
import { CERTAIN, emptyTable, gridOf, type Table } from './table';

export interface SolveOptions {
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  /** Filled with each action's greatest lead over both others, in any position, out of CERTAIN. */
  readonly leads?: Float64Array;
}

// Math.max and Math.min must allow for NaN and −0, which doubles the time of the loop below.
const larger = (p: number, q: number): number => (p > q ? p : q);
const smaller = (p: number, q: number): number => (p < q ? p : q);

function noteLeads(leads: Float64Array, attack: number, ability: number, potion: number): void {
  leads[0] = larger(leads[0]!, attack - larger(ability, potion));
  leads[1] = larger(leads[1]!, ability - larger(attack, potion));
  leads[2] = larger(leads[2]!, potion - larger(attack, ability));
}

/** Solves both movers' grids for one pair of potion counts. They come in holding the chance after a potion. */
class Sweep {
  private readonly attack: Strike;
  private readonly ability: Strike;
  /** The outcomes of one Fight roll, or 0 where action 1 is a strike. */
  private readonly faces: number;
  private readonly fights: Pair<FightColumns>;

  constructor(
    bout: Bout,
    private readonly columns: number,
    private readonly first: Int32Array,
    private readonly second: Int32Array,
    private readonly leads: Float64Array | undefined,
  ) {
    const faces = bout.game === 'skirmish' ? bout.attack.max - bout.attack.min + 1 : 0;
    // A Fight that is always drawn only gives up the turn, so the weapon stands in for it.
    this.attack = new Strike(faces === 1 ? bout.ability : bout.attack, columns);
    this.ability = new Strike(bout.ability, columns);
    this.faces = faces === 1 ? 0 : faces;
    this.fights = [new FightColumns(faces, second, columns), new FightColumns(faces, first, columns)];
  }

  solveRow(a: number): void {
    const { attack, ability, faces, fights, first, second, columns, leads } = this;
    ability.advanceTo(a, first);
    if (faces === 0) attack.advanceTo(a, first);
    else for (const fight of fights) fight.advanceTo(a);

    const { least: least1, beyond: beyond1 } = attack;
    const { least: least2, beyond: beyond2, share: share2, stall: z2, down: down2 } = ability;
    const share1 = faces ? 1 / faces ** 2 : attack.share;
    const z1 = faces ? 1 / faces : attack.stall;
    const down1 = faces ? fights[1].weighted : attack.down;
    const lostFights = fights[0].weighted;
    const stalls = z1 + z2 > 0;
    const [loop11, loop12, loop22] = [1 / (1 - z1 * z1), 1 / (1 - z1 * z2), 1 / (1 - z2 * z2)];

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

      if (stalls) {
        const x1 = smaller(smaller((c1 + z1 * d1) * loop11, (c1 + z1 * d2) * loop12), c1 + z1 * d3);
        const x2 = smaller(smaller((c2 + z2 * d1) * loop12, (c2 + z2 * d2) * loop22), c2 + z2 * d3);
        const best = larger(larger(x1, x2), c3);
        x = (best + 0.5) | 0;
        y = (smaller(smaller(d1 + z1 * best, d2 + z2 * best), d3) + 0.5) | 0;
      } else {
        x = Math.max((larger(c1, c2) + 0.5) | 0, c3);
        y = Math.min((smaller(d1, d2) + 0.5) | 0, d3);
      }
      first[row + b] = x;
      second[row + b] = y;

      if (leads) {
        noteLeads(leads, c1 + z1 * y, c2 + z2 * y, c3);
        noteLeads(leads, -d1 - z1 * x, -d2 - z2 * x, -d3);
      }
    }
  }
}

export function solveTable(bout: Bout, { onProgress, leads }: SolveOptions = {}): Table {
  const table = emptyTable(bout);
  const counts = POTIONS + 1;
  for (let p = 0; p < counts; p++) {
    for (let q = 0; q < counts; q++) {
      const first = gridOf(table, [p, q], 0);
      const second = gridOf(table, [p, q], 1);
      // With no potion left, its place holds the mover's worst chance, so that it is never chosen.
      if (p > 0) fillFirstPotion(first, gridOf(table, [p - 1, q], 1), table, bout.potion);
      if (q > 0) fillSecondPotion(second, gridOf(table, [p, q - 1], 0), table, bout.potion);
      else second.fill(CERTAIN, table.columns);

      const sweep = new Sweep(bout, table.columns, first, second, leads);
      for (let a = 1; a < table.rows; a++) sweep.solveRow(a);
      onProgress?.((p * counts + q + 1) / counts ** 2);
    }
  }
  return table;
}
