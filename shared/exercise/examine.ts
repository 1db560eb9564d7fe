import {
  notChecked,
  type Check,
  type CheckResult,
  type Exercise,
  type Finding,
  type Runner,
  type Subject,
} from './exercise';

/** The program gives no way to tell. The message says why, to the user. */
export class Unclear extends Error {}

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
  { takesKeys, provesPlay }: { takesKeys: boolean; provesPlay: string },
  examinersOf: (subject: Subject) => readonly [E, E],
): Exercise {
  return {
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

/** A program that has run out of time this often is not waited for again. */
const MOST_TIME_OUTS = 8;

/** Every check's result, each told as soon as it is known. */
export async function examine(
  exercise: Exercise,
  subject: Subject,
  tell?: (check: CheckResult) => void,
): Promise<CheckResult[]> {
  let timeOuts = 0;
  const run: Runner = async (trial) => {
    if (timeOuts >= MOST_TIME_OUTS)
      throw new Unclear(`The program ran out of time ${MOST_TIME_OUTS} times, so testing stopped.`);
    const ran = await subject.run(trial);
    if (ran.end === 'timed-out' || ran.end === 'too-slow') timeOuts++;
    if (ran.end === 'too-slow')
      throw new Unclear('The program was still answering, but too slowly, when its time ran out.');
    return ran;
  };
  const results: CheckResult[] = [];
  for await (const [id, finding] of exercise.examine({ ...subject, run }))
    for (const check of exercise.checks.filter((each) => each.id === id)) {
      results.push({ ...check, ...finding });
      tell?.({ ...check, ...finding });
    }
  return results;
}
