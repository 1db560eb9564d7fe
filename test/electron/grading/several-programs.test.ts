import { expect, test } from 'vitest';
import { failure, success } from '#engine/basics';
import { exerciseFor, SOURCES } from '#engine/grading';
import { testOnlyPlayer } from '../../../electron/grading/choose-program';

const exercise = exerciseFor('duel');
const all = (status: 'pass' | 'not-checked') =>
  success(exercise.checks.map((check) => ({ ...check, status, message: '' })));
const OUTCOMES = { plays: all('pass'), idle: all('not-checked'), broken: failure('It did not build.') };

/** Each source is named for what testing it gives. */
function judge(names: string[], isHandIn: boolean) {
  const sources = new Map(names.map((name) => [name, `int main() { open("in.txt"); } // ${name}`]));
  return testOnlyPlayer(
    SOURCES.projectOf(sources, 'in.txt'),
    { exercise, isHandIn },
    async ([main]) => OUTCOMES[/[a-z]+/.exec(main!)![0] as 'plays'],
  );
}

test('of two programs that play, neither is judged and every program is named', async () => {
  expect(await judge(['plays1.cpp', 'plays2.cpp', 'plays33.cpp'], false)).toMatchObject({
    ok: false,
    reason: expect.stringMatching(
      /plays the game: plays1.cpp and plays2.cpp. plays33.cpp has a main too, and was not tried/,
    ),
  });
});

test('the only one that plays is judged, and the choice is told', async () => {
  expect(await judge(['idle.cpp', 'plays.cpp'], true)).toEqual({
    ...OUTCOMES.plays,
    choice: 'plays.cpp was tested. idle.cpp has a main too, and was not seen to play.',
  });
});

test('in a class, another try that does not build holds the mark back', async () => {
  expect(await judge(['plays.cpp', 'broken.cpp'], true)).toMatchObject({ ok: false, cause: 'several' });
  expect(await judge(['plays.cpp', 'broken.cpp'], false)).toMatchObject({ ok: true });
});
