import { defineConfig } from 'vite';
import { noticesFile } from './notices.ts';

/** One file for plain Node, with its libraries inside, so that installing it needs nothing else. */
export default defineConfig({
  logLevel: 'warn',
  plugins: [noticesFile('out/THIRD-PARTY-NOTICES.txt')],
  ssr: { noExternal: true },
  build: {
    ssr: 'electron/cli/index.ts',
    outDir: 'out/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'riposte-cli.js' } },
  },
});
