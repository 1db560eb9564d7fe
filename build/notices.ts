import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { CREDITS } from '../renderer/credits.ts';

function licenceText(name: string): string {
  const folder = join('node_modules', name);
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return file ? readFileSync(join(folder, file), 'utf8').trim() : '';
}

/** Writes the credits that About shows, each with its full licence, for the packages to carry. */
export function noticesFile(path: string): Plugin {
  return {
    name: 'notices-file',
    writeBundle() {
      const notices = CREDITS.map(({ name, by, licence, packages }) =>
        [`${name}, by ${by} (${licence})`, ...new Set(packages.map(licenceText))]
          .filter(Boolean)
          .join('\n\n'),
      );
      writeFileSync(
        path,
        `${['Riposte is built with the following work.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
      );
    },
  };
}
