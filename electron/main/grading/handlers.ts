import { failure, success, type Attempt } from '#engine/basics';
import { exerciseFor, feedbackFor, REPORT, type Check, type Points } from '#engine/grading';
import type { LastTest } from './grader';
import type { HandlersOf, Services } from '../services';

export function gradingHandlers({ grader, dialogs, places, settings }: Services): HandlersOf<'grading'> {
  function save(
    what: string,
    write: (lastTest: LastTest, checks: readonly Check[], points: Points) => Attempt<string>,
  ): Attempt<string> {
    const { lastTest } = grader;
    if (!lastTest) return failure('Nothing has been tested.');
    const { game } = lastTest;
    const saved = write(lastTest, exerciseFor(game).checks, settings.current.preferences.points[game] ?? {});
    return saved.ok
      ? success(places.short(saved.value))
      : failure(`${what} could not be saved. ${saved.reason}`);
  }

  return {
    'grading:choose': async (kind) => {
      const path = await dialogs.chooseProgram(kind);
      return path === null ? null : grader.admit(path);
    },
    'grading:list': (request) => grader.list(request),
    'grading:read': (request) => grader.read(request),
    'grading:run': (request, { signal }) => grader.run(request, signal),
    'grading:test': (request, watch) => grader.test(request, watch),
    'grading:attend': (_, watch) => grader.attend(watch),
    'grading:save-report': () =>
      save('The report', ({ isClass, submissions }, checks, points) => {
        const { path, state } = isClass
          ? places.write('classResults.csv', REPORT.csv(checks, submissions, points))
          : places.write('testReport.txt', submissions.map((each) => REPORT.text(each)).join(''));
        return state.ok ? success(path) : state;
      }),
    'grading:save-feedback': () =>
      save('The feedback', ({ name, submissions }, checks, points) =>
        places.writeFolder(
          `${name.replace(/\.zip$/i, '')} feedback`,
          feedbackFor(submissions, checks, points),
        ),
      ),
  };
}
