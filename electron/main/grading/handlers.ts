import { existsSync } from 'node:fs';
import { failure } from '#engine/basics';
import { REPORT } from '#engine/grading';
import type { HandlersOf, Services } from '../services';

export function gradingHandlers({ grader, dialogs, places, settings }: Services): HandlersOf<'grading'> {
  return {
    'grading:choose': async (kind) => {
      const path = await dialogs.chooseProgram(kind);
      return path === null ? null : grader.admit(path);
    },
    'grading:read': (request) => grader.read(request),
    'grading:run': (request, { signal }) => grader.run(request, signal),
    'grading:last': () => {
      const { program } = settings.current;
      return program !== null && existsSync(program) ? grader.admit(program) : null;
    },
    'grading:test': (request, watch) => {
      settings.update({ program: grader.pathOf(request.program) });
      return grader.test(request, watch);
    },
    'grading:attend': (_, watch) => grader.attend(watch),
    'grading:save-report': () =>
      grader.lastTest
        ? places.writeWhole('testReport.txt', REPORT.text(grader.lastTest))
        : failure('Nothing has been tested.'),
  };
}
