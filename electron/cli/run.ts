/** riposte-cli run: a student's program, in the sandbox, at the keyboard. */

import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { MAX_SEED } from '#engine/battle';
import { GAME_INFO } from '#engine/games';
import { asText, EXERCISES, forTerminal, type SessionSoFar } from '#engine/grading';
import { ownInputBeside, programFilesAt, Tester } from '../grading';
import { beside } from './beside';
import { EXIT, Exit } from './exit';
import { print } from './terminal';

/**
 * `next` gives the lines typed since the last call, and waits for one if need be. A pipe gives many at once, and none
 * at its end.
 */
function keyboard(): { next: () => Promise<string[]>; close: () => void } {
  const typed: string[] = [];
  let hasEnded = false;
  let wake: (() => void) | undefined;
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity })
    .on('line', (line) => (typed.push(line), wake?.()))
    .on('close', () => ((hasEnded = true), wake?.()));
  return {
    async next() {
      if (typed.length === 0 && !hasEnded) await new Promise<void>((done) => (wake = done));
      return typed.splice(0);
    },
    close: () => (reader.close(), void process.stdin.destroy()),
  };
}

function finish({ written, trouble, wants }: SessionSoFar): void {
  for (const [name, text] of Object.entries(written))
    console.error(asText(`\n── ${name}, as it was written in the sandbox ──\n${text.trimEnd()}`));
  if (trouble !== null) throw new Exit(EXIT.file, `\nriposte-cli: ${asText(trouble)}`);
  if (wants) throw new Exit(EXIT.ranOut, '\nriposte-cli: The input ended before the program did.');
}

export async function run(path: string): Promise<void> {
  const inputs = EXERCISES.flatMap((game) => {
    const own = ownInputBeside('.', game);
    return own ? { game, ...own } : [];
  });
  for (const { message } of inputs.flatMap(({ remarks }) => remarks)) console.error(message);
  if (inputs.length === 0)
    console.error(
      `None of ${EXERCISES.map((game) => GAME_INFO[game].input).join(', ')} is here, so it runs without one.`,
    );
  const files = Object.fromEntries(inputs.map(({ game, text }) => [GAME_INFO[game].input, text]));
  const work = await programFilesAt(resolve(path));
  const tester = new Tester({ script: beside('sandbox.js'), toolchain: beside('../toolchain') });
  const session = { files, seed: randomInt(MAX_SEED), lines: new Array<string>() };
  const keys = keyboard();
  try {
    for (let shown = 0; ;) {
      const played = await tester.run(work, session, new AbortController().signal);
      if (!played.ok) throw new Exit(EXIT.file, `${path}: ${played.reason}`);
      const { printed, wants } = played.value;
      await print(forTerminal(printed.slice(shown).join('')));
      shown = printed.length;
      const lines = wants ? await keys.next() : [];
      if (lines.length === 0) {
        finish(played.value);
        return;
      }
      session.lines = session.lines.concat(lines);
    }
  } finally {
    keys.close();
    await tester.close();
  }
}
