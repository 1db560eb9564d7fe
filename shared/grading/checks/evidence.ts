import type { SeenRun, Probe } from '../conversation/conversation';
import type { Finding, TraceTarget } from './exercise';
import type { Exchange, ProgramRun } from '../conversation/run';
import { asText } from '../conversation/terminal-text';

const SHOWN_LINES = 14;
const LONGEST_LINE = 160;

function shortened({ printed, typed }: Exchange): Exchange {
  const lines = asText(printed).split('\n');
  // A long text is cut to its end if an entry answered it, since that is the prompt. Otherwise it is cut to its start.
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

/** How a run ended, as a sentence: "The program crashed." */
export const endOf = ({ end, how }: Pick<ProgramRun, 'end' | 'how'>): string =>
  `The program ${how ?? TROUBLE[end]}.`;

export interface Complaint extends Pick<TraceTarget, 'about' | 'lines' | 'changes'> {
  readonly message: string;
  readonly expected: string;
  readonly seen: string;
  readonly cause?: string | undefined;
}

/** `from` is how many of the keys had been typed when the fault began to show. */
export function fail(
  { setup: { input, inputAs, keys }, run }: { readonly setup: Probe; readonly run: SeenRun },
  { message, about, lines, changes, ...complaint }: Complaint,
  shown: readonly Exchange[],
  from = 0,
): Finding {
  const exchanges = shown.map(shortened);
  const output = exchanges
    .map(({ printed, typed }) => (typed === undefined ? printed : `${printed}${typed}\n`))
    .join('');
  const typedKeys = keys.map((key) => key || 'Enter').join(', ');
  const again = run.seed !== undefined && {
    replay: { input, inputAs, seed: run.seed, lines: keys },
    target: { from, hasCrashed: run.end === 'crashed', about, lines, changes },
  };
  return {
    status: 'fail',
    message,
    evidence: { ...complaint, input, keys: typedKeys, exchanges, output, ...again },
  };
}

export function wrongFile(wanted: string, opened: string | undefined): Complaint {
  const what = opened === undefined ? `does the same whether or not ${wanted} is there` : `opens “${opened}”`;
  return {
    message: `The program ${what}. It must open ${wanted}, from the folder that it is run in.`,
    expected: wanted,
    seen: opened ?? 'Nothing from the file',
    about: 'input',
  };
}
