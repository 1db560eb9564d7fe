import { defineConfig } from 'vite';
import { withoutLanguageGuess } from './detector.ts';
import { everyPackageCredited, noticesFile } from './notices.ts';
import { treeshake } from './treeshake.ts';

/** Bundles the command for plain Node, with its libraries inside, so that installing it needs nothing else. */
export default defineConfig({
  logLevel: 'warn',
  plugins: [withoutLanguageGuess(), everyPackageCredited(), noticesFile('out/THIRD-PARTY-NOTICES.txt')],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'out/cli',
    target: 'node20',
    // Parsing is much of a short command's time.
    minify: true,
    rolldownOptions: {
      input: {
        'riposte-cli': 'electron/cli/index.ts',
        sandbox: 'electron/grading/sandbox/worker.ts',
        solver: 'electron/solver/worker.ts',
      },
      // Chunks lie beside the entries, since they find the threads' scripts from their own folder.
      output: { chunkFileNames: '[name]-[hash].js' },
      treeshake,
    },
  },
});
