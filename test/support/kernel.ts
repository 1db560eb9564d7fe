import type { TestProject } from 'vitest/node';
import { buildKernel } from '../../build/kernel';

/** Keeps the solver's kernel current, in watch mode too. It takes no time unless the C has changed. */
export default async function setUp(project: TestProject) {
  await buildKernel();
  project.onTestsRerun(buildKernel);
}
