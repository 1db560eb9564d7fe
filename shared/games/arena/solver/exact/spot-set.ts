import { IntList } from '../modes/int-list';
import type { Spot } from '../modes/walk';

/** Numbers up to `most` spots. A Map would need a text for each key, and ten times the time and memory. */
export class SpotSet {
  size = 0;
  private readonly fields = new IntList();
  /** Each spot's number plus 1, at its hash or in the next free slot. At least half stay free. */
  private readonly slots: Int32Array;

  constructor(private readonly most: number) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * most + 2)));
  }

  get isOverfull(): boolean {
    return this.size > this.most;
  }

  /** The spot's number, or -1 if it has not been added. */
  numberOf(spot: Spot): number {
    return this.slots[this.slotOf(spot)]! - 1;
  }

  /** Adds a spot, and gives whether it was new. */
  add(spot: Spot): boolean {
    const slot = this.slotOf(spot);
    if (this.slots[slot] !== 0 || this.isOverfull) return false;
    this.slots[slot] = ++this.size;
    this.fields.push(spot.stance);
    this.fields.push((spot.pools[0] << 16) | spot.pools[1]);
    this.fields.push(spot.hp[0]);
    this.fields.push(spot.hp[1]);
    return true;
  }

  at(number: number): Spot {
    const { fields } = this;
    const pools = fields.at(4 * number + 1);
    return {
      stance: fields.at(4 * number),
      pools: [pools >> 16, pools & 0xffff],
      hp: [fields.at(4 * number + 2), fields.at(4 * number + 3)],
    };
  }

  private slotOf({ stance, pools, hp }: Spot): number {
    const { fields, slots } = this;
    const both = (pools[0] << 16) | pools[1];
    const mixed =
      Math.imul(stance, 0x9e3779b1) ^
      Math.imul(both, 0x85ebca6b) ^
      Math.imul(hp[0], 0xc2b2ae35) ^
      Math.imul(hp[1], 0x27d4eb2f);
    const hash = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 9;
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const at = 4 * (slots[slot]! - 1);
      if (
        at < 0 ||
        (fields.at(at + 2) === hp[0] &&
          fields.at(at + 3) === hp[1] &&
          fields.at(at) === stance &&
          fields.at(at + 1) === both)
      )
        return slot;
    }
  }
}
