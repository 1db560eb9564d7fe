import type { Finding, Run, Trial } from './exercise';

const LINES_BEFORE = 8;
const LINES_AFTER = 4;
const LONGEST_LINE = 200;

const NOT_TEXT =
  // eslint-disable-next-line no-control-regex -- Terminal escapes are made of them.
  /\x1b(?:\[[\d;?]*[ -/]*[@-~]|\][^\x07\x1b]*\x07?|[()]?[\w])|[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export const asText = (output: string): string => output.replace(NOT_TEXT, '');

/** "2 2 3, then 2 (70 times)". */
function describeKeys(keys: readonly string[]): string {
  const runs: [key: string, times: number][] = [];
  for (const key of keys) {
    const last = runs.at(-1);
    if (last?.[0] === key) last[1]++;
    else runs.push([key, 1]);
  }
  return runs
    .map(([key, times]) =>
      times > 3 ? `${key} (${times} times)` : Array<string>(times).fill(key).join(', '),
    )
    .join(', ');
}

/** The lines around a place in some text. */
export function excerpt(text: string, at: number): string {
  const before = text
    .slice(Math.max(0, at - 4000), at)
    .split('\n')
    .slice(-LINES_BEFORE - 1)
    .join('\n');
  const after = text
    .slice(at, at + 4000)
    .split('\n')
    .slice(0, LINES_AFTER + 1)
    .join('\n');
  const lines = asText(before + after).split('\n');
  return lines
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line))
    .join('\n')
    .trim();
}

/** What went wrong with a run itself, to finish "The program …". */
export const TROUBLE: Record<Run['end'], string> = {
  exited: 'exited',
  crashed: 'crashed',
  'timed-out': 'was still running when its time ran out',
  flooded: 'kept printing without end',
};

export interface Charge {
  readonly message: string;
  readonly expected: string;
  readonly seen: string;
}

export function fail({ input, keys }: Trial, { message, expected, seen }: Charge, output: string): Finding {
  return { status: 'fail', message, evidence: { expected, seen, input, keys: describeKeys(keys), output } };
}

/** Why a program shows nothing of its input, where that is because it never opened it. */
export function describeWrongFile(
  wanted: string,
  results: string,
  fileNames: readonly string[],
  output: string,
): string {
  const printed = output.match(/[\w:\\/.~-]+\.(?:txt|dat|csv)\b/gi) ?? [];
  const other = [...printed, ...fileNames].find(
    (name) => ![wanted, results].includes(name.replace(/^\.\//, '')),
  );
  const opens = other
    ? `It seems to open “${other}”.`
    : 'It may open another name, or a full path that only your computer has.';
  return `The program does the same whether or not ${wanted} is there. ${opens} It must open ${wanted}, from the folder that it is run in.`;
}
