import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { electronPath, Riposte, ROOT, SANDBOX_FLAGS } from '../support/riposte';
import { compare, median, ms } from './measure';

const fileUrl = (path: string) => JSON.stringify(pathToFileURL(path).href);

/** Both start the same way: a folder whose entry loads the probe and then the program. */
function launcher(name: string, entry: string, user: Riposte) {
  user.write(
    `${name}/package.json`,
    JSON.stringify({ name, version: '1.0.0', type: 'module', main: 'index.js' }),
  );
  user.write(
    `${name}/index.js`,
    `import ${fileUrl(join(import.meta.dirname, 'launch/probe.mjs'))};\nimport ${fileUrl(entry)};\n`,
  );
  return () => {
    const start = Date.now();
    const args = [...SANDBOX_FLAGS, `--user-data-dir=${user.folder(`${name}-data`)}`, user.folder(name)];
    const report = JSON.parse(
      execFileSync(electronPath(), args, { env: user.env, encoding: 'utf8', stdio: 'pipe' }),
    );
    return { time: report.paintedAt - start, memory: report.megabytes as number };
  };
}

export async function launch() {
  const user = new Riposte();
  const empty = launcher('empty', join(import.meta.dirname, 'launch/empty-window.mjs'), user);
  const riposte = launcher('riposte', join(ROOT, 'out/main/index.cjs'), user);

  // The first pair only warms the caches.
  const pairs = Array.from({ length: 32 }, () => [riposte(), empty()] as const).slice(1);
  const medians = (figure: 'time' | 'memory') =>
    [0, 1].map((index) => median(pairs.map((pair) => pair[index]![figure]))) as [number, number];
  const [time, memory] = [medians('time'), medians('memory')];
  compare('launch to Home ÷ an empty window', `${ms(time[0])} ÷ ${ms(time[1])}`, time[0] / time[1], {
    atMost: 1.3,
  });
  compare(
    'memory ÷ an empty window',
    `${memory[0].toFixed(0)} MB ÷ ${memory[1].toFixed(0)} MB`,
    memory[0] / memory[1],
    { atMost: 1.3 },
  );
  await user.dispose();
}
