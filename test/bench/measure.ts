export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;

export const median = (values: number[]) => quantile(values, 0.5);

/** The median time of each piece of work in milliseconds. They take turns, so that a busy spell falls on all. */
export function timeTogether<const Works extends (() => unknown)[]>(rounds: number, works: Works) {
  const times = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    works.forEach((work, index) => {
      const start = performance.now();
      work();
      times[index]!.push(performance.now() - start);
    });
  }
  return times.map(median) as { [Index in keyof Works]: number };
}

export const ms = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

export const note = (subject: string, finding: string) => console.log(`  ${subject.padEnd(44)} ${finding}`);

/** Prints a ratio beside its target. A miss is reported, not thrown: timings are benchmarks, not tests. */
export function compare(
  subject: string,
  detail: string,
  ratio: number,
  target: { atMost: number } | { atLeast: number },
  unit = '×',
) {
  const [isMet, wanted] =
    'atMost' in target
      ? [ratio <= target.atMost, `≤ ${target.atMost}`]
      : [ratio >= target.atLeast, `≥ ${target.atLeast}`];
  note(subject, `${ratio.toFixed(2)}${unit} (target ${wanted}: ${isMet ? 'met' : 'MISSED'})  ${detail}`);
}
