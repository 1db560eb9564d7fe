import { Unclear, type ProgramUnderTest } from '../conversation/conversation';
import { notChecked, type Check, type Exercise, type Finding, type CheckJudgement } from './exercise';

/** A check with the function that judges it. The examiner E plays the program, and gives the function whatever battles it needs. */
export interface Declared<E> extends Check {
  readonly judge: (examiner: E) => Promise<CheckJudgement> | CheckJudgement;
}

async function judged<E>({ judge }: Declared<E>, examiner: E): Promise<CheckJudgement> {
  try {
    return await judge(examiner);
  } catch (error) {
    if (error instanceof Unclear) return notChecked(error.message, error.needs);
    throw error;
  }
}

/** A check that could not be judged fails if a check that it `needs` has failed, and then `waitsOn` the first such check. */
function settled(
  id: string,
  judgements: ReadonlyMap<string, CheckJudgement>,
  checks: readonly Check[],
): Finding {
  const { needs = [], ...finding } = judgements.get(id) ?? notChecked('');
  const others = new Map([...judgements].filter(([each]) => each !== id));
  const [waitsOn] = needs.flatMap((need) => {
    const needed = settled(need, others, checks);
    return needed.status === 'fail' ? (needed.waitsOn ?? need) : [];
  });
  if (waitsOn === undefined) return finding;
  const title = checks.find((check) => check.id === waitsOn)?.title ?? '';
  const message = finding.status === 'fail' ? finding.message : `${finding.message} It waits on “${title}”.`;
  return { status: 'fail', message, waitsOn };
}

/**
 * `examinersOf` gives two examiners, whose input files have different names and numbers. A failure counts only if the second finds one too.
 * `provesPlay` are checks that are judged for themselves only in a program that plays the game.
 */
export function exerciseOf<E>(
  declared: readonly Declared<E>[],
  { files, takesKeys, provesPlay }: Pick<Exercise, 'files' | 'takesKeys'> & { provesPlay: readonly string[] },
  examinersOf: (subject: ProgramUnderTest) => readonly [E, E],
): Exercise {
  return {
    files: { input: files.input, results: files.results },
    takesKeys,
    plays: (results) =>
      results.some(
        ({ id, status, waitsOn }) => provesPlay.includes(id) && status !== 'not-checked' && !waitsOn,
      ),
    checks: declared.map(({ id, title, rule, needsSource }) => ({
      id,
      title,
      rule,
      ...(needsSource && { needsSource }),
    })),
    async *examine(subject) {
      const [first, second] = examinersOf(subject);
      const judgements = new Map<string, CheckJudgement>();
      for (const check of declared.filter(({ needsSource }) => subject.source ?? !needsSource)) {
        const finding = await judged(check, first);
        const again = finding.status === 'fail' ? await judged(check, second) : finding;
        const judgement = again.status === 'fail' ? finding : again;
        judgements.set(check.id, judgement);
        if (!judgement.needs) yield [check.id, judgement];
      }
      for (const [id, { needs }] of judgements) if (needs) yield [id, settled(id, judgements, declared)];
    },
  };
}
