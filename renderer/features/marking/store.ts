import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { plural } from '#engine/basics';
import type { BookView, ChosenProgram } from '#engine/contract';
import { itemsOf, verdictsOf, type BookEntry, type Scheme } from '#engine/grading';
import { useBridge } from '../../shell/bridge';
import { useSettingsStore } from '../../shell/settings';
import { useTask } from '../../shell/slow-work';
import { useShellStore } from '../../shell/store';

/** The class that is open. Every change goes to the disk at once, and testing goes on while other screens are shown. */
export const useMarkingStore = defineStore('marking', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const settings = useSettingsStore();
  const testing = useTask();

  const book = shallowRef<Omit<BookView, 'entries'> | null>(null);
  const entries = shallowRef<readonly BookEntry[]>([]);
  const isTesting = ref(false);

  const items = computed(() => (book.value ? itemsOf(book.value.scheme) : []));
  const untested = computed(() =>
    entries.value.filter((entry) => book.value && !verdictsOf(entry, book.value.scheme)),
  );

  function stop(): void {
    testing.stop();
    isTesting.value = false;
  }

  function show({ entries: all, ...view }: BookView): void {
    if (view.id !== book.value?.id) stop();
    book.value = view;
    entries.value = all;
  }

  async function open(id: string): Promise<boolean> {
    const opened = await bridge.ask('marking:open', id);
    if (shell.succeeded(opened)) show(opened.value);
    return opened.ok;
  }

  async function begin(download: ChosenProgram | null): Promise<boolean> {
    const begun = download && (await bridge.ask('marking:begin', download.id));
    if (begun && shell.succeeded(begun)) show(begun.value);
    return begun?.ok ?? false;
  }

  function change(key: number, changed: Partial<BookEntry>): void {
    entries.value = entries.value.map((entry) => (entry.key === key ? { ...entry, ...changed } : entry));
  }

  /** Tests all who have not been tested as they are now, or `only` one. */
  async function test(only?: number, isNative = false): Promise<void> {
    const id = book.value?.id;
    if (id === undefined) return;
    isTesting.value = true;
    await testing.start(async (ask) => {
      const done = await ask('marking:test', { book: id, only, isNative }, ({ key, verdicts }) => {
        change(key, { verdicts });
      });
      isTesting.value = false;
      shell.succeeded(done);
    });
  }

  /** What could not be saved is taken off the screen again. */
  async function saving(reply: Promise<Parameters<typeof shell.succeeded>[0]>): Promise<void> {
    if (!shell.succeeded(await reply) && book.value) await open(book.value.id);
  }

  async function setScheme(changed: Partial<Scheme>): Promise<void> {
    if (!book.value) return;
    const scheme = { ...book.value.scheme, ...changed };
    if (changed.game ?? changed.terms) stop();
    book.value = { ...book.value, scheme };
    // The next class starts with these points.
    if (changed.points)
      settings.prefer({ points: { ...settings.preferences.points, [scheme.game]: scheme.points } });
    await saving(bridge.ask('marking:scheme', { book: book.value.id, scheme }));
  }

  async function enter(key: number, entered: Partial<BookEntry['teacher']>): Promise<void> {
    const entry = entries.value.find((each) => each.key === key);
    if (!book.value || !entry) return;
    const teacher = { ...entry.teacher, ...entered };
    change(key, { teacher });
    await saving(bridge.ask('marking:enter', { book: book.value.id, key, teacher }));
  }

  /** Null takes the teacher's points away again. */
  function give(key: number, id: string, points: number | null): Promise<void> {
    const others = Object.entries(entries.value.find((each) => each.key === key)?.teacher.marks ?? {}).filter(
      ([each]) => each !== id,
    );
    return enter(key, { marks: { ...Object.fromEntries(others), ...(points !== null && { [id]: points }) } });
  }

  async function pick(key: number, main: string): Promise<void> {
    if (!book.value) return;
    change(key, { main });
    await saving(bridge.ask('marking:enter', { book: book.value.id, key, main }));
    await test();
  }

  async function split(key: number): Promise<void> {
    const id = book.value?.id;
    if (id === undefined || !shell.succeeded(await bridge.ask('marking:split', { book: id, key }))) return;
    await open(id);
    void test();
  }

  /** With a `key`, the file is that student's. */
  async function choose(kind: 'download' | 'folder' | 'one', key?: number): Promise<void> {
    await add(await bridge.ask('grading:choose', kind === 'folder' ? 'folder' : 'file'), kind === 'one', key);
  }

  async function add(chosen: ChosenProgram | null, isOne: boolean, key?: number): Promise<void> {
    const id = book.value?.id;
    if (id === undefined || !chosen) return;
    const hadBegun = untested.value.length < entries.value.length;
    const added = await bridge.ask('marking:add', { book: id, program: chosen.id, isOne, key });
    if (shell.succeeded(added)) shell.show(added.value, 'news');
    await open(id);
    if (added.ok && hadBegun) void test();
  }

  async function save(what: 'marks' | 'feedback'): Promise<void> {
    const saved = book.value && (await bridge.ask('marking:save', { book: book.value.id, what }));
    if (saved && shell.succeeded(saved)) shell.show(`Saved to ${saved.value}`, 'news');
  }

  /** The columns to choose from, where the sheet has several. */
  const columns = shallowRef<readonly string[] | null>(null);
  const filled = shallowRef<{ summary: string; left: readonly string[] } | null>(null);

  async function fillSheet(column: string | null = null): Promise<void> {
    columns.value = null;
    const reply = book.value && (await bridge.ask('marking:sheet', { book: book.value.id, column }));
    if (!reply || !shell.succeeded(reply)) return;
    const { value } = reply;
    if ('columns' in value) columns.value = value.columns;
    else
      filled.value = { summary: `${plural(value.count, 'mark')} went into ${value.path}.`, left: value.left };
  }

  return {
    ...{ book, entries, items, untested, isTesting, columns, filled },
    ...{ open, begin, test, stop, setScheme, enter, give, pick, split, choose, add, save, fillSheet },
  };
});
