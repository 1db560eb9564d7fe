/** Timing the command beside another build of it. BASELINE is the folder of that project, once it is built. */

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../support/riposte';
import { compare, note, timeTogether } from './measure';

export function timeBeside(rounds: number, ...args: string[]) {
  const roots = [ROOT, process.env.BASELINE ?? []].flat();
  const [time = NaN, old = NaN] = timeTogether(
    rounds,
    roots.map((root) => () => spawnSync(process.execPath, [join(root, 'out/cli/riposte-cli.js'), ...args])),
  );
  return { time, speedUp: old / time };
}

export const reportSpeedUp = (subject: string, speedUp: number, atLeast: number) =>
  Number.isNaN(speedUp)
    ? note(subject, 'set BASELINE to compare')
    : compare(subject, 'as fast as the baseline', speedUp, { atLeast });
