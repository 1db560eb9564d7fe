import { test as base, expect } from '@playwright/test';
import { Riposte } from './riposte';

export { expect };

/** Gives each test an app of its own, and fails it on any console error. */
export const test = base.extend<{ riposte: Riposte }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from this pattern.
  riposte: async ({}, use) => {
    const riposte = new Riposte();
    await use(riposte);
    await riposte.dispose();
    expect(riposte.errors).toEqual([]);
  },
});
