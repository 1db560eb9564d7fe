import { closeSync, openSync, readSync } from 'node:fs';
import { GAME_INFO, GAMES } from '#engine/games';

const START_BYTES = 65_536;

/** "Ada vs Troll", short enough and plain enough for a file name on any system. */
export const battleName = (names: readonly string[]): string =>
  names
    .map((name) =>
      Array.from(name.replace(/[^\p{L}\p{N}]+/gu, ' '))
        .slice(0, 24)
        .join('')
        .trim(),
    )
    .join(' vs ');

/** The name of the battle whose results a file holds, if it holds any. */
export function battleNameIn(path: string): string | undefined {
  const file = openSync(path, 'r');
  const start = Buffer.alloc(START_BYTES);
  try {
    const text = start.toString('utf8', 0, readSync(file, start));
    const found = GAMES.map((game) => GAME_INFO[game].format.resultsNames.exec(text)).find(Boolean);
    return found ? battleName(found.slice(1)) : undefined;
  } finally {
    closeSync(file);
  }
}
