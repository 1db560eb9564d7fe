import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Pair } from '#engine/basics';
import type { FileId } from '#engine/contract';
import { parseText, writeDraft, type Original } from '#engine/files';
import { gameOf, type Draft } from '#engine/games';
import { useBridge } from '../../shell/bridge';
import { useDraftStore } from './draft';

/** Where a draft came from. With an original, saving changes its values and keeps the rest. */
export interface DraftOrigin {
  readonly file: FileId | null;
  readonly name: string | null;
  readonly original: Original | null;
  /** The draft in the plain layout, as it was last saved or opened. */
  readonly savedText: string;
  /** The lines of the file that the user has already agreed to lose by saving. */
  readonly agreed?: readonly string[];
}

/** The document that the editor's draft belongs to. It lasts while other screens are shown. */
export const useEditorStore = defineStore('editor', () => {
  const bridge = useBridge();
  const work = useDraftStore();

  const source = shallowRef<DraftOrigin>({
    file: null,
    name: null,
    original: null,
    savedText: work.plainText,
  });
  /** Another program has written to the file. */
  const isStale = ref(false);

  /** Which two of a cast are open. */
  const places = shallowRef<Pair<number>>([0, 1]);

  const isUnsaved = computed(() => !work.isSettled || work.plainText !== source.value.savedText);
  const title = computed(() => source.value.name ?? `New ${gameOf(work.draft).title}`);
  const text = computed(() => {
    const { original } = source.value;
    const { draft } = work.settled;
    return original ? gameOf(draft).format.revise(original.text, original.draft, draft) : work.plainText;
  });

  /** The scenario as it was last saved or opened, if that was legal. */
  const saved = computed(() => {
    const { input } = gameOf(work.draft);
    const parsed = parseText(source.value.savedText, input, { game: work.draft.game });
    return parsed.ok ? parsed.scenario : null;
  });

  function take(draft: Draft, from: Omit<DraftOrigin, 'savedText'>, savedText = writeDraft(draft)): void {
    work.replace(draft);
    source.value = { ...from, savedText };
    isStale.value = false;
    places.value = [0, 1];
  }

  async function checkFile(): Promise<void> {
    const { file } = source.value;
    const hasChanged = file !== null && (await bridge.ask('file:has-changed', { file, scenario: null }));
    if (file === source.value.file) isStale.value = hasChanged;
  }

  return { source, saved, places, isStale, isUnsaved, title, text, take, checkFile };
});
