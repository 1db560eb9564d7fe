import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { gameIcons } from './game-icons';
import { everyPackageCredited } from './notices';
import { treeshake } from './treeshake';

export default defineConfig({
  main: {
    plugins: [everyPackageCredited()],
    resolve: {
      alias: [{ find: /^jschardet$/, replacement: resolve('electron/main/files/late-detector.ts') }],
    },
    build: {
      externalizeDeps: false,
      minify: true,
      // CommonJS loads sooner than modules. Chunks lie beside the entry, since they find the window's files from there.
      rolldownOptions: {
        input: { index: 'electron/main/index.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
        treeshake,
      },
    },
  },
  preload: {
    // A sandboxed preload script must be one CommonJS file.
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: 'electron/preload.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
        treeshake,
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue({ features: { optionsAPI: false } }), gameIcons(), everyPackageCredited()],
    // The content security policy allows no data: URLs, so nothing is inlined.
    build: {
      outDir: 'out/renderer',
      minify: true,
      assetsInlineLimit: 0,
      // Vite's warning about chunk size is meant for bundles that are downloaded, and ours is not.
      chunkSizeWarningLimit: 1500,
      rolldownOptions: { input: resolve('renderer/index.html'), treeshake },
    },
  },
});
