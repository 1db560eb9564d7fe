import { computed, shallowReactive, toRaw } from 'vue';
import type { Cell } from '#engine/text';

/** Undoes one edit when it is called, and returns the step that would redo it. */
type Step = () => Step;

const MOST_STEPS = 500;

export function stepFor(cells: readonly Cell[]): Step {
  const kept = cells.map(({ text, doubt }) => ({ text, doubt }));
  return () => {
    const reverse = stepFor(cells);
    cells.forEach((cell, at) => Object.assign(cell, kept[at]));
    return reverse;
  };
}

/** A copy of the whole draft at each step would be too slow for a large roster, so a step holds only its list. */
export function stepForList(list: unknown[]): Step {
  const items = [...toRaw(list)];
  return () => {
    const reverse = stepForList(list);
    list.splice(0, list.length, ...items);
    return reverse;
  };
}

/** The edits that can be taken back, and those that can be made again. */
export class EditLog {
  private readonly past = shallowReactive<Step[]>([]);
  private readonly future = shallowReactive<Step[]>([]);
  /** The cell being typed in. A run of keys there is one step. */
  private typing: Cell | undefined;

  readonly canUndo = computed(() => this.past.length > 0);
  readonly canRedo = computed(() => this.future.length > 0);

  note(step: Step, typing?: Cell): void {
    if (!typing || typing !== this.typing) this.past.push(step);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future.length = 0;
    this.typing = typing;
  }

  endTyping(): void {
    this.typing = undefined;
  }

  travel(way: 'undo' | 'redo'): void {
    const step = (way === 'undo' ? this.past : this.future).pop();
    if (step) (way === 'undo' ? this.future : this.past).push(step());
    this.endTyping();
  }

  clear(): void {
    this.past.length = this.future.length = 0;
  }
}
