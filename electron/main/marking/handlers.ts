import { basename } from 'node:path';
import { failure, success, type Result } from '#engine/basics';
import type { BookView, ClassSummary } from '#engine/contract';
import { itemsOf, markIn, subjectOf, verdictsOf, type BookEntry, type Scheme } from '#engine/grading';
import type { ClassBook } from '../../disk/class-books';
import { reasonFor } from '../../disk/errors';
import type { HandIn } from '../../grading';
import { programs } from '../grading/grader';
import type { HandlersOf, Services } from '../services';
import { fillSheetAt, saveClass } from './giving-back';
import { addDownload, addOne, split } from './hand-ins';

/** The table needs only each check's status, and the words of an ending that is to be read. */
function brief(entry: BookEntry): BookEntry {
  if (!entry.verdicts?.checks.ok) return entry;
  const statuses = entry.verdicts.checks.value.map(
    ({ id, status, waitsOn, isToBeRead = false, message }) => ({
      ...{ id, status, title: '', rule: '', message: '' },
      ...(waitsOn !== undefined && { waitsOn }),
      ...(isToBeRead && { isToBeRead, message }),
    }),
  );
  return { ...entry, verdicts: { of: entry.verdicts.of, checks: success(statuses) } };
}

const viewOf = ({ id, head, entries, damaged }: ClassBook): BookView => ({
  id,
  scheme: head.scheme,
  leftOut: [...damaged, ...head.leftOut],
  entries: [...entries.values()].map(brief),
});

function summaryOf({
  head: { scheme },
  entries,
}: ClassBook): Extract<ClassSummary['about'], { ok: true }>['value'] {
  const items = itemsOf(scheme);
  const done = [...entries.values()].filter((entry) => !markIn(entry, scheme, items).needsLook).length;
  return { title: scheme.title, game: scheme.game, students: entries.size, done };
}

function handInOf(book: ClassBook, entry: BookEntry): HandIn {
  const work = (): ReturnType<HandIn['work']> => {
    const kept = book.workOf(entry);
    if (!kept.ok) return Promise.resolve(kept);
    const files = kept.value;
    return Promise.resolve(
      success(
        'sources' in files ? { sources: new Map(Object.entries(files.sources)), main: entry.main } : files,
      ),
    );
  };
  return { ...entry, work };
}

export function markingHandlers({
  classes,
  grader,
  dialogs,
  places,
  settings,
}: Services): HandlersOf<'marking'> {
  let sheetPath: string | null = null;

  async function guarded<T>(
    book: Result<ClassBook>,
    use: (book: ClassBook) => T | Promise<T>,
  ): Promise<T | Result<never>> {
    try {
      return book.ok ? await use(book.value) : book;
    } catch (error) {
      return failure(reasonFor(error));
    }
  }
  const withBook = <T>(id: string, use: (book: ClassBook) => T | Promise<T>): Promise<T | Result<never>> =>
    guarded(classes.open(id), use);

  const usualScheme = (path: string): Scheme => ({
    title: basename(path)
      .replace(/\.zip$/i, '')
      .slice(0, 200),
    game: 'duel',
    points: settings.current.preferences.points.duel ?? {},
    terms: {},
    latePercent: 0,
    rows: [],
  });

  return {
    'marking:classes': () =>
      classes.ids().map((id) => {
        const book = classes.open(id);
        return { id, about: book.ok ? success(summaryOf(book.value)) : book };
      }),
    'marking:is-download': async (program) => {
      const { withDownload } = await programs();
      const found = await withDownload(grader.pathOf(program), ({ handIns }) =>
        Promise.resolve(handIns.some(({ id }) => id !== null)),
      );
      return found.ok && found.value;
    },
    'marking:begin': async (program) => {
      const path = grader.pathOf(program);
      const book = classes.begin({ scheme: usualScheme(path), leftOut: [] });
      const added = await guarded(success(book), () => addDownload(book, path));
      if (!added.ok) classes.delete(book.id);
      return added.ok ? success(viewOf(book)) : added;
    },
    'marking:open': (id) => withBook(id, (book) => success(viewOf(book))),
    'marking:add': ({ book: id, program, isOne, key }) =>
      withBook(id, (book) =>
        isOne ? addOne(book, grader.pathOf(program), key) : addDownload(book, grader.pathOf(program)),
      ),
    'marking:scheme': ({ book: id, scheme }) =>
      withBook(id, (book) => {
        book.setHead({ ...book.head, scheme });
        return success(undefined);
      }),
    'marking:student': ({ book: id, key }) =>
      withBook(id, (book) => success({ entry: book.entry(key), work: book.workOf(book.entry(key)) })),
    'marking:enter': ({ book: id, key, ...change }) =>
      withBook(id, (book) => {
        book.put({ ...book.entry(key), ...change });
        return success(undefined);
      }),
    'marking:split': ({ book: id, key }) =>
      withBook(id, (book) => {
        split(book, key);
        return success(undefined);
      }),
    'marking:test': ({ book: id, only, isNative }, { signal, onProgress }) =>
      withBook(id, (book) =>
        grader.alone(signal, async (tester, stop) => {
          const { scheme } = book.head;
          const wanted =
            only === undefined
              ? [...book.entries.values()].filter((entry) => !verdictsOf(entry, scheme))
              : [book.entry(only)];
          // A class leaves the sandbox one student at a time, each at a press of their own button.
          const test = { ...scheme, keys: undefined, isNative: isNative && only !== undefined, signal: stop };
          await tester.testClass(
            wanted.map((entry) => handInOf(book, entry)),
            test,
            ({ checks }, at) => {
              const tested = wanted[at];
              const now = tested && book.entries.get(tested.key);
              if (now)
                onProgress(brief(book.put({ ...now, verdicts: { of: subjectOf(tested, scheme), checks } })));
            },
          );
          return success(undefined);
        }),
      ),
    'marking:save': ({ book: id, what }) => withBook(id, (book) => saveClass(book, what, places)),
    'marking:sheet': async ({ book: id, column }) => {
      const path = (sheetPath = column === null ? await dialogs.chooseSheet() : sheetPath);
      return path === null ? null : withBook(id, (book) => fillSheetAt(book, path, column, places));
    },
    'marking:delete': async (id) => {
      await grader.cancel();
      return classes.delete(id);
    },
  };
}
