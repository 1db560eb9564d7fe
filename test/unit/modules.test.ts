import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_INFO, GAMES } from '#engine';

const sources = ['shared', 'electron', 'renderer'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(?:ts|vue)$/.test(name) && !/^games[\\/][\w-]+[\\/]/.test(name))
    .map((name) => join(folder, name)),
);

test.each(GAMES)('outside the games’ folders, at most five files name %s', (game) => {
  const name = new RegExp(`\\b(?:${game}|${GAME_INFO[game].title})\\b`, 'i');
  expect(sources.filter((path) => name.test(readFileSync(path, 'utf8')))).toSatisfy(
    ({ length }: string[]) => length >= 2 && length <= 5,
  );
});
