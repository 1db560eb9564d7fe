import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../test-results',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'app', testDir: 'e2e', fullyParallel: true },
    // These need the display's keyboard and its window manager to themselves.
    { name: 'desktop', testDir: 'desktop', workers: 1 },
    { name: 'installed', testDir: 'installed', workers: 1, timeout: 300_000 },
  ],
});
