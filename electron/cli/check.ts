/** riposte-cli check: prints how a file is read. */

import { gameOf } from '#engine/games';
import { load, type FileOptions } from './load';
import { answer } from './terminal';

export function check(file: string, options: FileOptions): Promise<void> {
  const { scenario, pitfalls } = load(file, options);
  const note = `Note: a plain C++ program written for the exercise may trip on this file: ${pitfalls.join('; ')}.`;
  return answer(options, scenario, [
    ...gameOf(scenario).format.describe(scenario),
    ...(pitfalls.length > 0 ? [note] : []),
  ]);
}
