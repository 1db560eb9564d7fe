import type { Plugin } from 'vite';

/**
 * Once it has found the encoding, the detector goes on to guess the language, which Riposte never reads. For that it
 * unpacks 23 MB of tables, even for plain ASCII, and that was half the time of a short command.
 */
export const withoutLanguageGuess = (): Plugin => ({
  name: 'without-language-guess',
  transform(code, id) {
    if (!/jschardet[\\/]build[\\/]pipeline[\\/]language\.js$/.test(id)) return undefined;
    const start = 'export function fillLanguages(data, results) {';
    if (!code.includes(start)) this.error('The detector has changed how it guesses the language.');
    return code.replace(start, `${start} return results;`);
  },
});
