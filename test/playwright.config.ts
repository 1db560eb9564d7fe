import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../test-results',
  // The tests share one display, and native dialogs need its keyboard.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'app', testDir: 'e2e' },
    { name: 'installed', testDir: 'installed', timeout: 300_000 },
  ],
});
