import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { noticesFile } from './notices.ts';
import { treeshake } from './treeshake.ts';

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
      input: {
        'riposte-cli': 'electron/cli/index.ts',
        sandbox: 'electron/sandbox/worker.ts',
        solver: 'electron/solver/worker.ts',
        helper: 'electron/solver/helper.ts',
      },
      // Chunks lie beside the entries, since they find the threads' scripts from their own folder.
      output: { chunkFileNames: '[name]-[hash].js' },
      treeshake,
    },
  },
});
