/** A growing list of 32-bit integers. A plain array of millions would take twice the memory, and leave more garbage. */
export class IntList {
  length = 0;
  private items = new Int32Array(64);

  constructor(...first: number[]) {
    for (const item of first) this.push(item);
  }

  push(item: number): void {
    const { items } = this;
    if (this.length === items.length) (this.items = new Int32Array(2 * items.length)).set(items);
    this.items[this.length++] = item;
  }

  at(index: number): number {
    return this.items[index]!;
  }

  set(index: number, item: number): void {
    this.items[index] = item;
  }

  pop(): number {
    return this.items[--this.length]!;
  }

  get all(): Int32Array {
    return this.items.slice(0, this.length);
  }
}
