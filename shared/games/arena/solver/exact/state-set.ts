import { IntList } from '../modes/int-list';
import type { State } from '../modes/walk';

/** A hash set that gives each of up to `most` solver states a number. A Map would need a text for each key, and ten times the time and memory. */
export class StateSet {
  size = 0;
  private readonly fields = new IntList();
  /** Each state's number plus 1, at its hash or in the next free slot. At least half stay free. */
  private readonly slots: Int32Array;

  constructor(private readonly most: number) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * most + 2)));
  }

  get isOverfull(): boolean {
    return this.size > this.most;
  }

  /** The state's number, or -1 if it has not been added. */
  numberOf(state: State): number {
    return this.slots[this.slotOf(state)]! - 1;
  }

  /** Adds a state, and gives whether it was new. */
  add(state: State): boolean {
    const slot = this.slotOf(state);
    if (this.slots[slot] !== 0 || this.isOverfull) return false;
    this.slots[slot] = ++this.size;
    this.fields.push(state.stance);
    this.fields.push((state.pools[0] << 16) | state.pools[1]);
    this.fields.push(state.hp[0]);
    this.fields.push(state.hp[1]);
    return true;
  }

  at(number: number): State {
    const { fields } = this;
    const pools = fields.at(4 * number + 1);
    return {
      stance: fields.at(4 * number),
      pools: [pools >> 16, pools & 0xffff],
      hp: [fields.at(4 * number + 2), fields.at(4 * number + 3)],
    };
  }

  private slotOf({ stance, pools, hp }: State): number {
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
