import {
  failure,
  feedbackFor,
  exerciseFor,
  REPORT,
  success,
  type Attempt,
  type Check,
  type Points,
} from '#engine';
import type { Sitting } from '../lab';
import type { HandlersOf, Services } from '../services';

export function programHandlers({ lab, dialogs, places, settings }: Services): HandlersOf<'program'> {
  function save(
    what: string,
    write: (sitting: Sitting, checks: readonly Check[], points: Points) => Attempt<string>,
  ): Attempt<string> {
    const { sitting } = lab;
    if (!sitting) return failure('Nothing has been tested.');
    const { game } = sitting;
    const saved = write(
      sitting,
      exerciseFor(game).checks,
      settings.current.preferences.points[game] ?? {},
    );
    return saved.ok
      ? success(places.short(saved.value))
      : failure(`${what} could not be saved. ${saved.reason}`);
  }

  return {
    'program:choose': async (kind) => {
      const path = await dialogs.chooseProgram(kind);
      return path === null ? null : lab.admit(path);
    },
    'program:list': (request) => lab.list(request),
    'program:test': (request, watch) => lab.test(request, watch),
    'program:attend': (_, watch) => lab.attend(watch),
    'program:save-report': () =>
      save('The report', ({ isClass, submissions }, checks, points) => {
        const { path, state } = isClass
          ? places.write('classResults.csv', REPORT.csv(checks, submissions, points))
          : places.write('testReport.txt', submissions.map((each) => REPORT.text(each)).join(''));
        return state.ok ? success(path) : state;
      }),
    'program:save-feedback': () =>
      save('The feedback', ({ name, submissions }, checks, points) =>
        places.writeFolder(
          `${name.replace(/\.zip$/i, '')} feedback`,
          feedbackFor(submissions, checks, points),
        ),
      ),
  };
}
