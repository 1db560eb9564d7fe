import { Unclear } from '../conversation/conversation';
import {
  notChecked,
  type Check,
  type CheckResult,
  type Exercise,
  type Finding,
  type ProgramUnderTest,
} from './exercise';

/** A check is a function of an examiner E, who holds the conversation. It asks them for whatever it depends on. */
export interface Declared<E> extends Check {
  readonly judge: (examiner: E) => Promise<Finding>;
}

async function judged<E>({ judge }: Declared<E>, examiner: E): Promise<Finding> {
  try {
    return await judge(examiner);
  } catch (error) {
    if (error instanceof Unclear) return notChecked(error.message);
    throw error;
  }
}

/** `examinersOf` gives two, who ask with other names and numbers. A failure counts only if the second finds one too.
 * `provesPlay` is a check that can be made only of a program that takes a move. */
export function exerciseOf<E>(
  declared: readonly Declared<E>[],
  { files, takesKeys, provesPlay }: Pick<Exercise, 'files' | 'takesKeys'> & { provesPlay: string },
  examinersOf: (subject: ProgramUnderTest) => readonly [E, E],
): Exercise {
  return {
    files: { input: files.input, results: files.results },
    takesKeys,
    plays: (results) => results.some(({ id, status }) => id === provesPlay && status !== 'not-checked'),
    checks: declared.map(({ id, title, rule }) => ({ id, title, rule })),
    async *examine(subject) {
      const [first, second] = examinersOf(subject);
      for (const check of declared) {
        const finding = await judged(check, first);
        const again = finding.status === 'fail' ? await judged(check, second) : finding;
        yield [check.id, again.status === 'fail' ? finding : again];
      }
    },
  };
}

/** Every check's result, each told as soon as it is known. */
export async function examine(
  exercise: Exercise,
  subject: ProgramUnderTest,
  tell?: (check: CheckResult) => void,
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for await (const [id, finding] of exercise.examine(subject))
    for (const check of exercise.checks.filter((each) => each.id === id)) {
      results.push({ ...check, ...finding });
      tell?.({ ...check, ...finding });
    }
  return results;
}
