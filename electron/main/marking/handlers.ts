import { basename } from 'node:path';
import { failure, success, type Failure, type Result } from '#engine/basics';
import type { BookView, ClassSummary } from '#engine/contract';
import { schemeFor, takeRoster } from '#engine/marking';
import { reasonFor } from '../../disk/errors';
import type { StoredClass } from '../../disk/stored-class';
import { programs } from '../grading/grader';
import type { HandlersOf, Services } from '../services';
import { fillChosenSheet, saveClass, type ChosenSheet } from './giving-back';
import { readDownload, readOne, split } from './hand-ins';
import { briefly, testStored } from './testing';

const NO_SHEET = failure('No sheet has been chosen.');

const viewOf = (id: string, stored: StoredClass): BookView => ({
  id,
  journal: JSON.stringify(stored.changes),
  verdicts: Array.from(stored.verdicts, briefly),
  saved: stored.record(),
  notices: stored.notices.splice(0),
});

const summaryOf = ({ book: { scheme }, marks }: StoredClass): ClassSummary['about'] =>
  success({
    title: scheme.title,
    game: scheme.game,
    students: marks.length,
    done: marks.filter(({ score }) => score !== null).length,
  });

export function markingHandlers({
  classes,
  grader,
  dialogs,
  places,
  settings,
}: Services): HandlersOf<'marking'> {
  let sheet: ChosenSheet | undefined;

  async function withClass<T>(
    id: string,
    use: (stored: StoredClass) => T | Promise<T>,
  ): Promise<T | Failure> {
    const stored = classes.open(id);
    try {
      return stored.ok ? await use(stored.value) : stored;
    } catch (error) {
      return failure(reasonFor(error));
    }
  }

  return {
    'marking:classes': () =>
      classes.ids().map((id) => {
        const stored = classes.open(id);
        return { id, about: stored.ok ? summaryOf(stored.value) : stored };
      }),
    'marking:is-download': async (program) => {
      const { withDownload } = await programs();
      const found = await withDownload(grader.pathOf(program), ({ uploads }) =>
        Promise.resolve(uploads.some(({ id }) => id !== null)),
      );
      return found.ok && found.value;
    },
    'marking:begin': async (program) => {
      const path = grader.pathOf(program);
      const title = basename(path)
        .replace(/\.zip$/i, '')
        .slice(0, 200);
      const { id, stored } = classes.begin(
        schemeFor('duel', { title, points: settings.current.preferences.points.duel ?? {} }),
      );
      const intake = await withClass(id, () => readDownload(stored, path));
      if (!intake.ok) classes.delete(id);
      return intake.ok ? success({ ...viewOf(id, stored), ...intake.value }) : intake;
    },
    'marking:open': (id) => withClass(id, (stored) => success(viewOf(id, stored))),
    'marking:read': ({ book, program, isOne }) =>
      withClass(book, (stored) => (isOne ? readOne : readDownload)(stored, grader.pathOf(program))),
    'marking:split': ({ book, key }) =>
      withClass(book, (stored) => {
        const section = stored.book.students.get(key);
        return section ? split(stored, section) : failure('That student is no longer in the class.');
      }),
    'marking:record': ({ book, changes }) => withClass(book, (stored) => stored.record(...changes)),
    'marking:work': ({ book, work, testKey }) =>
      withClass(book, (stored) => {
        const kept = stored.workOf(work);
        return success({
          work: kept.ok ? kept.value : failure(kept.reason, 'damaged'),
          tested: stored.verdicts.get(testKey),
        });
      }),
    'marking:test': (request, { signal, onProgress: tell }) =>
      withClass(request.book, (stored) =>
        grader.alone(signal, (tester, stop) => testStored(stored, request, { tester, signal: stop, tell })),
      ),
    'marking:save': ({ book, what }) => withClass(book, (stored) => saveClass(stored, what, places)),
    'marking:choose-sheet': async (): Promise<Result<string[]> | null> => {
      const path = await dialogs.chooseSheet();
      if (path === null) return null;
      const file = (await programs()).sheetAt(path);
      sheet = file.ok ? { ...file.value, path } : undefined;
      return file.ok ? success(file.value.sheet.columns.map(({ title }) => title)) : file;
    },
    'marking:roster': (id) =>
      withClass(id, ({ book }) => (sheet ? success(takeRoster(book, sheet.sheet)) : NO_SHEET)),
    'marking:fill': (request) =>
      withClass(request.book, (stored) =>
        sheet ? fillChosenSheet(stored, sheet, request, places) : NO_SHEET,
      ),
    'marking:delete': async (id) => {
      await grader.cancel();
      return classes.delete(id);
    },
  };
}
