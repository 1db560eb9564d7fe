import { defineStore } from 'pinia';
import { computed, ref, toRaw } from 'vue';
import { checkDraft, draftOf, writeDraft } from '#engine/files';
import { FIRST_SAMPLE, gameOf, type Draft } from '#engine/games';
import type { Cell } from '#engine/text';
import { EditLog, stepFor, stepForList } from './edit-log';

/** A draft whose text is longer than this is checked once typing pauses, not at each key. */
const LARGE_TEXT = 5000;
const PAUSE_MS = 300;

/** The scenario being typed, and what is wrong with it. */
export const useDraftStore = defineStore('draft', () => {
  const draft = ref<Draft>(draftOf(gameOf(FIRST_SAMPLE.scenario).samples.blank));
  /** Counts the edits, and those of them that have been checked. */
  const edits = ref(0);
  const checkedEdits = ref(0);
  const log = new EditLog();
  let pause: ReturnType<typeof setTimeout> | undefined;

  // The computed values below depend only on `checkedEdits`, because tracking each cell of a 10,000-monster roster would slow typing.
  const settled = computed(() => ({ edits: checkedEdits.value, draft: toRaw(draft.value) }));
  const plainText = computed(() => writeDraft(settled.value.draft));
  const checked = computed(() => checkDraft(settled.value.draft));
  const scenario = computed(() => (checked.value.ok ? checked.value.scenario : null));
  const faults = computed(
    () => new Map(checked.value.ok ? [] : checked.value.faults.map(({ cell, message }) => [cell, message])),
  );
  const doubted = computed(() =>
    [...faults.value.keys()].flatMap((cell) => (cell?.doubt === undefined ? [] : cell)),
  );
  const isSettled = computed(() => edits.value === checkedEdits.value);

  const faultOf = (cell: Cell | null): string | undefined => faults.value.get(toRaw(cell));

  function settle(): void {
    clearTimeout(pause);
    checkedEdits.value = edits.value;
  }

  /** Every change to the draft goes through here. */
  function edit(change: () => unknown): void {
    const isLarge = plainText.value.length > LARGE_TEXT;
    change();
    edits.value++;
    clearTimeout(pause);
    if (isLarge) pause = setTimeout(settle, PAUSE_MS);
    else settle();
  }

  /** Changes some cells in one step. Typing in a cell, or confirming it, settles any doubt about it. */
  function setTexts(texts: readonly (readonly [Cell, string])[], isTyped = false): void {
    log.note(stepFor(texts.map(([cell]) => cell)), isTyped ? texts[0]?.[0] : undefined);
    edit(() => texts.map(([cell, text]) => Object.assign(cell, { text, doubt: undefined })));
  }

  function setText(cell: Cell, text: string, isTyped = false): void {
    setTexts([[cell, text]], isTyped);
  }

  /** Adds, removes or moves the entries of one of the draft's lists. */
  function rearrange<Entry>(list: Entry[], change: (list: Entry[]) => unknown): void {
    log.note(stepForList(list));
    edit(() => change(list));
  }

  function travel(way: 'undo' | 'redo'): void {
    edit(log.travel.bind(log, way));
  }

  function replace(next: Draft): void {
    log.clear();
    edit(() => (draft.value = structuredClone(next)));
    settle();
  }

  return {
    draft,
    settled,
    isSettled,
    plainText,
    scenario,
    doubted,
    canUndo: log.canUndo,
    canRedo: log.canRedo,
    faultOf,
    setText,
    setTexts,
    endTyping: log.endTyping.bind(log),
    rearrange,
    travel,
    settle,
    replace,
  };
});
