import { failure, success } from '../basics/result';
import type { CheckResult, Exercise, Tested } from './checks/exercise';
import { exerciseFor, EXERCISES, titleOf, type ExerciseName, type ExerciseTerms } from './checks/exercises';
import type { Conversation, Files, ProgramUnderTest } from './conversation/conversation';

export interface Runnable extends Omit<ProgramUnderTest, 'conversation'> {
  /** Gives a conversation in which the program's files have these names. */
  readonly converse: (files: Files) => Conversation;
  /** The names of the text files that its source or executable mentions. */
  readonly fileNames: readonly string[];
}

type Tell = (check: CheckResult) => void;

/** Every check's result, in the exercise's order. Each is told as soon as it is known. */
async function examine(exercise: Exercise, program: Runnable, tell?: Tell): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for await (const [id, finding] of exercise.examine({
    ...program,
    conversation: program.converse(exercise.files),
  }))
    for (const check of exercise.checks.filter((each) => each.id === id)) {
      results.push({ ...check, ...finding });
      tell?.({ ...check, ...finding });
    }
  return exercise.checks.flatMap(({ id }) => results.filter((each) => each.id === id));
}

/** A program that names another game's file in place of its own, and is then seen to be that game, is not judged. */
export async function testProgram(
  game: ExerciseName,
  terms: ExerciseTerms | undefined,
  program: Runnable,
  tell?: Tell,
): Promise<Tested> {
  const exercise = exerciseFor(game, terms);
  const isNamed = ({ files }: Exercise): boolean =>
    program.fileNames.some((name) => name.toLowerCase().endsWith(files.input.toLowerCase()));
  for (const other of isNamed(exercise) ? [] : EXERCISES) {
    const instead = exerciseFor(other);
    if (other === game || !isNamed(instead)) continue;
    const results = await examine(instead, { ...program, keys: undefined });
    if (results[0]?.status === 'pass' || instead.plays(results))
      return {
        ...failure(
          `It opens ${instead.files.input} and plays ${titleOf(other)}, so it was not judged as ${titleOf(game)}.`,
        ),
        playsInstead: other,
      };
  }
  const results = await examine(exercise, program, tell);
  const remarks = results.flatMap(({ remark }) => (remark ? { message: remark, where: [] } : []));
  return { ...success(results.map(({ remark, ...result }) => result)), remarks };
}
