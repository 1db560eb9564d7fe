import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { noticesFile } from './notices.ts';

/** For plain Node, with its libraries inside, so that installing it needs nothing else. */
export default defineConfig({
  logLevel: 'warn',
  plugins: [noticesFile('out/THIRD-PARTY-NOTICES.txt')],
  // The detector's build for Node unpacks its tables through a copy, which would push the largest solve past 400 MB.
  resolve: { alias: { jschardet: resolve('node_modules/jschardet/dist/jschardet.esm.min.js') } },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'out/cli',
    target: 'node20',
    rolldownOptions: {
      input: { 'riposte-cli': 'electron/cli/index.ts', sandbox: 'electron/sandbox/worker.ts' },
    },
  },
});
