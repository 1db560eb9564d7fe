import { createInterface } from 'node:readline';
import { codeOf, reasonFor } from '../disk/errors';
import { EXIT, Exit } from './exit';

/** Windows tells of a closed pipe as the end of a file. */
const failedPrint = (error: Error): Exit =>
  ['EPIPE', 'EOF', 'ECONNRESET'].includes(codeOf(error))
    ? new Exit(EXIT.closedPipe, '')
    : new Exit(EXIT.file, `riposte-cli: Standard output cannot be written. ${reasonFor(error)}`);

/** Waits for the text to leave, so that a slow reader slows the battle and a closed pipe stops it. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      // Going round the event loop lets Ctrl-C in, even between two computer players.
      if (error) reject(failedPrint(error));
      else setImmediate(resolve);
    });
  });
}

export const printLines = (lines: readonly string[]): Promise<void> => print(`${lines.join('\n')}\n`);

const LOGGED_EVERY_MS = 2000;

/**
 * Returns a function that reports progress: in one line of a terminal, or now and then in a log. An empty text clears
 * the line.
 */
export function showProgress(): (words: string) => void {
  let loggedAt = performance.now();
  return (words) => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${words}`);
    else if (words && performance.now() - loggedAt > LOGGED_EVERY_MS) {
      loggedAt = performance.now();
      console.error(words);
    }
  };
}

let entries: AsyncIterator<string> | undefined;

/** Shows a prompt and gives the next line typed. The terminal does its own echoing; a pipe gets none. */
export async function ask(prompt: string): Promise<string> {
  entries ??= createInterface({ input: process.stdin, crlfDelay: Infinity })[Symbol.asyncIterator]();
  await print(prompt);
  const entry = await entries.next();
  if (entry.done) throw new Exit(EXIT.ranOut, '\nriposte-cli: The input ended before the battle did.');
  return entry.value;
}

/** Stops reading standard input, which would otherwise keep the process alive. */
export function stopAsking(): void {
  if (entries) process.stdin.destroy();
}

/** Prints a command's answer: as JSON with `--json`, and otherwise as lines of text. */
export const answer = (options: { json?: true }, json: object, lines: readonly string[]): Promise<void> =>
  printLines(options.json ? [JSON.stringify(json)] : lines);
