import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { checkDraft, draftOf, gameOf, planSave, plural, writeDraft } from '#engine';
import type { Draft, FileId, Original, Request, Scenario, Startup } from '#engine';
import { useBridge } from '../bridge';
import { useDraftStore } from './draft';
import { useShellStore } from './shell';

const KEEP_AFTER_MS = 400;
const LISTED_LINES = 8;

/** Where a draft came from. With an original, saving changes its values and keeps the rest. */
interface Source {
  readonly file: FileId | null;
  readonly name: string | null;
  readonly original: Original | null;
  /** The draft in the plain layout, as it was last saved or opened. */
  readonly savedText: string;
}

/** The editor's draft as a document: opened, saved, and kept against a crash. It lasts while other screens are shown. */
export const useEditorStore = defineStore('editor', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const work = useDraftStore();

  const source = shallowRef<Source>({ file: null, name: null, original: null, savedText: work.plainText });
  /** Another program has written to the file. */
  const isStale = ref(false);

  const isUnsaved = computed(() => !work.isSettled || work.plainText !== source.value.savedText);
  const title = computed(() => source.value.name ?? `New ${gameOf(work.draft).title}`);
  const isWhole = computed(
    () => source.value.original !== null && checkDraft(source.value.original.draft).ok,
  );
  const text = computed(() => {
    const [{ original }, { draft }] = [source.value, work.settled];
    return original && isWhole.value
      ? gameOf(draft).revise(original.text, original.draft, draft)
      : work.plainText;
  });

  watch(isUnsaved, (unsaved) => bridge.ask('app:unsaved', unsaved));
  watch([() => work.settled, source], (_now, _before, onOutdated) => {
    const keep = (): Promise<undefined> => {
      const kept = isUnsaved.value
        ? JSON.stringify({ source: source.value, draft: work.settled.draft })
        : null;
      return bridge.ask('file:keep-unsaved', kept === null ? null : { file: source.value.file, work: kept });
    };
    const timer = setTimeout(() => void keep(), isUnsaved.value ? KEEP_AFTER_MS : 0);
    onOutdated(() => {
      clearTimeout(timer);
    });
  });

  function take(draft: Draft, from: Omit<Source, 'savedText'>, savedText = writeDraft(draft)): void {
    work.replace(draft);
    source.value = { ...from, savedText };
    isStale.value = false;
  }

  function restore({ file, work: kept }: NonNullable<Startup['unsaved']>): void {
    try {
      const { source: from, draft } = JSON.parse(kept) as { source: Source; draft: Draft };
      checkDraft(draft);
      take(draft, { ...from, file }, from.savedText);
      shell.show(`Your unsaved changes to ${title.value} are back in the Editor.`, 'warning');
    } catch {
      shell.show('The editor’s unsaved changes could not be brought back.', 'warning');
    }
  }

  /** Whether to go on, and how, where the file holds lines that the new text would lack. */
  async function askAboutLoss(lost: readonly string[]): Promise<'copy' | 'in-place' | null> {
    const answer = await shell.ask({
      title: `Saving would drop part of ${title.value}`,
      detail: 'These changes do not fit the file as it is laid out, and the plain layout has no room for:',
      list: [
        ...lost.slice(0, LISTED_LINES),
        ...(lost.length > LISTED_LINES ? [plural(lost.length - LISTED_LINES, 'more line')] : []),
      ],
      answers: ['Save a copy…', 'Save without them'],
    });
    return answer && (answer === 'Save a copy…' ? 'copy' : 'in-place');
  }

  async function save(asNew: boolean): Promise<boolean> {
    work.settle();
    const [{ scenario, plainText, settled }, { file, original }] = [work, source.value];
    if (!scenario) {
      shell.show(
        'The scenario cannot be saved until the marked fields in the Editor are corrected.',
        'error',
      );
      return false;
    }
    const { text, lost } = original
      ? planSave(original, settled.draft, scenario)
      : { text: writeDraft(draftOf(scenario)), lost: [] };
    const send = async (how: Request<'file:save'>['how'] | null): Promise<boolean> => {
      const saved = how && (await bridge.ask('file:save', { file, scenario, text, how }));
      if (saved?.ok === false && saved.cause === 'changed') {
        const answers = ['Save a copy…', 'Overwrite it'] as const;
        const answer = await shell.ask({
          title: `${title.value} has changed`,
          detail: saved.reason,
          answers,
        });
        return send(answer && (answer === 'Overwrite it' ? 'over-changes' : 'as-new'));
      }
      if (!shell.succeeded(saved)) return false;
      source.value = { ...saved.value, original: lost ? null : original, savedText: plainText };
      isStale.value = false;
      shell.show(`Saved ${saved.value.name}`, 'news');
      return true;
    };
    return send(
      lost?.length
        ? await askAboutLoss(lost).then((how) => (how && asNew ? 'copy' : how))
        : asNew
          ? 'as-new'
          : 'in-place',
    );
  }

  /** Whether the draft may be let go of: it is saved, or the user says so. */
  async function mayDiscard(): Promise<boolean> {
    work.settle();
    if (!isUnsaved.value) return true;
    const answer = await shell.ask({
      title: `Save your changes to ${title.value}?`,
      detail: 'The editor has changes that are not saved.',
      answers: ['Save', 'Discard changes'],
    });
    return answer === 'Save' ? save(false) : answer !== null;
  }

  /** Reads the file as it is now, and not as some screen last saw it. */
  async function load(file: FileId): Promise<boolean> {
    const read = await bridge.ask('file:edit', { file });
    if (!shell.succeeded(read)) return false;
    const { original } = read.value;
    take(original.draft, { file: read.value.file, name: original.name, original });
    return true;
  }

  const openFile = async (file: FileId): Promise<boolean> => (await mayDiscard()) && load(file);

  async function openScenario(scenario: Scenario, name: string | null): Promise<boolean> {
    // Coming back to what the editor holds already, after playing it, loses nothing and needs no question.
    const isHeld =
      name === title.value &&
      work.scenario &&
      writeDraft(draftOf(scenario)) === writeDraft(draftOf(work.scenario));
    if (isHeld) return true;
    if (!(await mayDiscard())) return false;
    take(draftOf(scenario), { file: null, name, original: null });
    return true;
  }

  async function checkFile(): Promise<void> {
    const { file } = source.value;
    const hasChanged = file !== null && (await bridge.ask('file:has-changed', { file, scenario: null }));
    if (file === source.value.file) isStale.value = hasChanged;
  }

  async function reload(): Promise<void> {
    const question = {
      title: `Reload ${title.value}?`,
      detail: 'Your unsaved changes will be lost.',
      answers: ['Reload'],
    };
    if (source.value.file !== null && (!isUnsaved.value || (await shell.ask(question))))
      await load(source.value.file);
  }

  return {
    source,
    isStale,
    isUnsaved,
    title,
    text,
    restore,
    save,
    mayDiscard,
    openFile,
    openScenario,
    checkFile,
    reload,
  };
});
