/** The licences of all that is shipped. Work with no licence text fails the build. */

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { CREDITS } from '../renderer/app/credits.ts';

function licenceOfPackage(name: string): string {
  const folder = join('node_modules', name);
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} holds no licence file. Put its text in build/licences.`);
  return join(folder, file);
}

export function noticesOf(credits: typeof CREDITS): string {
  const notices = credits.map(({ name, by, licence, packages = [], texts = [] }) => {
    const files = [...packages.map(licenceOfPackage), ...texts.map((text) => `build/licences/${text}.txt`)];
    if (files.length === 0) throw new Error(`${name} has no licence text.`);
    const licences = new Set(files.map((file) => readFileSync(file, 'utf8').trim()));
    return [`${name}, by ${by} (${licence})`, ...licences].join('\n\n');
  });
  return `${['Riposte is built with the following work.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

/** The packages that hold these modules and are missing from the credits. */
export function uncredited(modules: readonly string[]): string[] {
  const credited = new Set(CREDITS.flatMap(({ packages = [] }) => packages));
  const bundled = modules.flatMap(
    (path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path.replaceAll('\\', '/'))?.[1] ?? [],
  );
  return [...new Set(bundled)].filter((name) => !credited.has(name));
}

export const everyPackageCredited = (): Plugin => ({
  name: 'every-package-credited',
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    const missing = uncredited(modules);
    if (missing.length > 0)
      this.error(`These are shipped, but are not in the credits: ${missing.join(', ')}.`);
  },
});

/** Writes the credits that About shows, each with its full licence, for the packages to carry. */
export const noticesFile = (path: string): Plugin => ({
  name: 'notices-file',
  writeBundle() {
    writeFileSync(path, noticesOf(CREDITS));
  },
});
