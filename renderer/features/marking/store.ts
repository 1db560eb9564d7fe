import { defineStore } from 'pinia';
import { computed, ref, shallowRef, triggerRef } from 'vue';
import type { Result } from '#engine/basics';
import type { BookView } from '#engine/contract';
import type { Tested } from '#engine/grading';
import {
  exerciseKeyOf,
  isEmpty,
  marksOf,
  OWN_ROW,
  parseJournal,
  replay,
  rowsOf,
  setComment,
  setScheme,
  type Change,
  type Scheme,
} from '#engine/marking';
import { useBridge } from '../../shell/bridge';
import { useSettingsStore } from '../../shell/settings';
import { useTask } from '../../shell/slow-work';
import { useShellStore } from '../../shell/store';

const COMMENT_PAUSE_MS = 600;
const RETRY_MS = 3000;

/** The class that is open. Each change takes effect at once and is sent to be saved. Testing goes on behind other screens. */
export const useMarkingStore = defineStore('marking', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const settings = useSettingsStore();
  const testing = useTask();

  const id = ref<string | null>(null);
  const journal = shallowRef<readonly Change[]>([]);
  const verdicts = shallowRef(new Map<string, Tested>());
  const isTesting = ref(false);
  /** For each class that could not be saved: why, and how many of its changes had been saved by then. */
  const failedSaves = ref(new Map<string, { reason: string; from: number }>());
  /** A comment that is being typed. It becomes a change when the typing pauses. */
  const typing = shallowRef<{ key: number; comment: string } | null>(null);

  const replayed = computed(() => replay(journal.value));
  const book = computed(() => replayed.value.book);
  const rows = computed(() => rowsOf(book.value.scheme));
  const marks = computed(() => marksOf(book.value, verdicts.value));
  const untested = computed(() => marks.value.filter(({ isUntested }) => isUntested));
  const hasUnsaved = computed(() => typing.value !== null || failedSaves.value.size > 0);
  const unsaved = computed(() => {
    const failed = failedSaves.value.get(id.value ?? '');
    const students = journal.value.slice(failed?.from ?? Infinity).flatMap((change) => change.students ?? []);
    return failed && { reason: failed.reason, keys: new Set(students.map(({ key }) => key)) };
  });

  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  function noteSave(of: string, saved: Result<void>, from: number): void {
    if (saved.ok) failedSaves.value.delete(of);
    else failedSaves.value.set(of, { from, ...failedSaves.value.get(of), reason: saved.reason });
    clearTimeout(retryTimer);
    if (failedSaves.value.size > 0) retryTimer = setTimeout(() => void saveAgain(), RETRY_MS);
  }

  async function send(of: string, changes: Change[]): Promise<void> {
    const from = journal.value.length - changes.length;
    noteSave(of, await bridge.ask('marking:record', { book: of, changes }), from);
  }

  async function saveAgain(): Promise<void> {
    await Promise.all([settle(), ...Array.from(failedSaves.value.keys(), (of) => send(of, []))]);
  }

  async function record(change: Change): Promise<void> {
    if (id.value === null || isEmpty(change)) return;
    const exercise = exerciseKeyOf(book.value.scheme);
    journal.value = [...journal.value, change];
    if (exerciseKeyOf(book.value.scheme) !== exercise) stop();
    await send(id.value, [change]);
  }

  let commentTimer: ReturnType<typeof setTimeout> | undefined;
  function typeComment(key: number, comment: string): void {
    typing.value = { key, comment };
    clearTimeout(commentTimer);
    commentTimer = setTimeout(() => void settle(), COMMENT_PAUSE_MS);
  }

  /** Records the comment that is being typed, if there is one. */
  async function settle(): Promise<void> {
    const typed = typing.value;
    const student = typed && book.value.students.get(typed.key);
    typing.value = null;
    if (student) await record(setComment(student, typed.comment));
  }

  async function travel(step: 'undo' | 'redo'): Promise<void> {
    void settle();
    const change = replayed.value[step];
    if (!change) return;
    shell.show(`${step === 'undo' ? 'Undid' : 'Redid'} ${change.label}.`, 'news');
    await record(change);
  }

  async function mayClose(): Promise<boolean> {
    await saveAgain();
    const [failed] = failedSaves.value.values();
    if (!failed) return true;
    const question = {
      title: 'Some of your marking is not saved',
      detail: failed.reason,
      answers: ['Close and lose it'],
    };
    return (await shell.ask(question)) !== null;
  }

  function stop(): void {
    testing.stop();
    isTesting.value = false;
  }

  function show(view: BookView): void {
    if (view.id !== id.value) stop();
    id.value = view.id;
    journal.value = parseJournal(view.journal);
    verdicts.value = new Map(view.verdicts);
    noteSave(view.id, view.saved, journal.value.length);
    for (const notice of view.notices) shell.show(notice, 'warning');
  }

  async function open(wanted: string): Promise<boolean> {
    const opened = await bridge.ask('marking:open', wanted);
    if (shell.succeeded(opened)) show(opened.value);
    return opened.ok;
  }

  async function deleteClass(doomed: string): Promise<void> {
    stop();
    if (id.value === doomed) id.value = null;
    failedSaves.value.delete(doomed);
    shell.succeeded(await bridge.ask('marking:delete', doomed));
  }

  /** Tests all who have not been tested as they are now, or `only` one. */
  async function test(only?: number, isNative = false): Promise<void> {
    const of = id.value;
    if (of === null) return;
    isTesting.value = true;
    await testing.start(async (ask) => {
      const done = await ask('marking:test', { book: of, only, isNative }, ([testKey, tested]) => {
        verdicts.value.set(testKey, tested);
        triggerRef(verdicts);
      });
      isTesting.value = false;
      shell.succeeded(done);
      await send(of, []);
    });
  }

  /** Each game's points are remembered, for this class if its game changes and for the next class. */
  function changeScheme(changed: Partial<Scheme>): Promise<void> {
    const { game, points } = { ...book.value.scheme, ...changed };
    const remembered = settings.preferences.points;
    const pointsFor = (isOwn: boolean): Scheme['points'] =>
      Object.fromEntries(Object.entries(points).filter(([row]) => row.startsWith(OWN_ROW) === isOwn));
    if (changed.points) settings.prefer({ points: { ...remembered, [game]: pointsFor(false) } });
    const forGame = changed.game && { points: { ...pointsFor(true), ...remembered[game] } };
    return record(setScheme(book.value, { ...changed, ...forGame }));
  }

  async function save(what: 'marks' | 'feedback'): Promise<void> {
    const saved = id.value === null ? null : await bridge.ask('marking:save', { book: id.value, what });
    if (!shell.succeeded(saved)) return;
    const { path, notice } = saved.value;
    shell.show(`Saved to ${path}${notice ? `. ${notice}` : ''}`, 'news', path);
  }

  return {
    ...{ id, replayed, book, rows, marks, untested, isTesting, typing, unsaved, hasUnsaved },
    ...{ show, open, deleteClass, record, travel, typeComment, settle, saveAgain, mayClose, changeScheme },
    ...{ test, stop, save },
  };
});
