import type { SeenRun, Probe } from '../conversation/conversation';
import type { Finding, ProgramUnderTest } from './exercise';
import type { Exchange, ProgramRun } from '../conversation/run';

const SHOWN_LINES = 14;
const LONGEST_LINE = 160;

const NOT_TEXT =
  // eslint-disable-next-line no-control-regex -- Terminal escapes are made of them.
  /\x1b(?:\[[\d;?]*[ -/]*[@-~]|\][^\x07\x1b]*\x07?|[()]?[\w])|[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export const asText = (output: string): string => output.replace(NOT_TEXT, '');

/** Output without its colours, and with a bar of a block for each point of health cut short. */
export const readable = (output: string): string =>
  asText(output.replace(/\r(?!\n)/g, '\n')).replace(/((.)\2{39})\2+/gu, '$1');

function shortened({ printed, typed }: Exchange): Exchange {
  const lines = asText(printed).split('\n');
  // What is typed answers the end of a text, and what is not answered shows itself at the start.
  const shown = typed === undefined ? lines.slice(0, SHOWN_LINES) : lines.slice(-SHOWN_LINES);
  return {
    printed: shown.map((line) => line.replace(new RegExp(`(?<=^.{${LONGEST_LINE}}).+`), '…')).join('\n'),
    typed,
  };
}

const TROUBLE: Record<ProgramRun['end'], string> = {
  exited: 'exited',
  crashed: 'crashed',
  'timed-out': 'was still running, without waiting for an entry, when its time ran out',
  'too-slow': 'ran out of time',
  flooded: 'kept printing without end',
  waiting: 'kept waiting for an entry',
};

/** "The program crashed." */
export const endOf = ({ end, how }: ProgramRun): string => `The program ${how ?? TROUBLE[end]}.`;

export interface Complaint {
  readonly message: string;
  readonly expected: string;
  readonly seen: string;
  readonly cause?: string | undefined;
}

export function fail(
  { input, keys }: Probe,
  { message, ...complaint }: Complaint,
  shown: readonly Exchange[],
): Finding {
  const exchanges = shown.map(shortened);
  const output = exchanges
    .map(({ printed, typed }) => (typed === undefined ? printed : `${printed}${typed}\n`))
    .join('');
  const typedKeys = keys.map((key) => key || 'Enter').join(', ');
  return { status: 'fail', message, evidence: { ...complaint, input, keys: typedKeys, exchanges, output } };
}

/** The other names that the program may be looking for its file under, the surest first. */
export function otherNames(
  { conversation }: ProgramUnderTest,
  run: SeenRun,
  own: readonly string[],
): string[] {
  const names = conversation.namesWanted(run);
  return [...new Set(names)].filter((name) => !own.includes(name.replace(/^\.\//, ''))).slice(0, 4);
}

export function wrongFile(wanted: string, opened: string | undefined): Complaint {
  const what = opened === undefined ? `does the same whether or not ${wanted} is there` : `opens “${opened}”`;
  return {
    message: `The program ${what}. It must open ${wanted}, from the folder that it is run in.`,
    expected: wanted,
    seen: opened ?? 'Nothing from the file',
    cause: /[\\/]/.test(opened ?? '') ? 'The path is one that only your own computer has.' : undefined,
  };
}
