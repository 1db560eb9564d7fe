import { buildKernel } from './kernel';

await buildKernel();
