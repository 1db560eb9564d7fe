import { createInterface } from 'node:readline';
import { EXIT, Exit } from './exit';

/** Waits for the text to leave, so that a slow reader slows the battle and a closed pipe stops it. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      // Going round the event loop lets Ctrl-C in, even between two computer players.
      if (error) reject(new Exit(EXIT.closedPipe, ''));
      else setImmediate(resolve);
    });
  });
}

export const printLines = (lines: readonly string[]): Promise<void> => print(`${lines.join('\n')}\n`);

let entries: AsyncIterator<string> | undefined;

/** Shows a prompt and gives the next line typed. The terminal does its own echoing; a pipe gets none. */
export async function ask(prompt: string): Promise<string> {
  entries ??= createInterface({ input: process.stdin, crlfDelay: Infinity })[Symbol.asyncIterator]();
  await print(prompt);
  const entry = await entries.next();
  if (entry.done) throw new Exit(EXIT.ranOut, '\nriposte-cli: The input ended before the battle did.');
  return entry.value;
}
