import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/{unit,flows}/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 60_000,
    // The default leaves a core idle, which on two is half of them.
    maxWorkers: '100%',
  },
});
