import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: join(import.meta.dirname, '..'),
    globalSetup: ['test/support/kernel.ts'],
    setupFiles: ['test/support/seed.ts'],
    forceRerunTriggers: ['**/kernel.c'],
    // Only a test that hangs should meet this, however busy the machine is.
    testTimeout: 300_000,
    // The default leaves a core idle, which on two is half of them.
    maxWorkers: '100%',
    projects: [
      // These mock nothing, and loading the engine afresh for each file would take longer than most files' tests.
      {
        extends: true,
        test: { name: 'pure', include: ['test/{engine,renderer}/**/*.test.ts'], isolate: false },
      },
      { extends: true, test: { name: 'system', include: ['test/{build,electron,flows}/**/*.test.ts'] } },
    ],
  },
});
