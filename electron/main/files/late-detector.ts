import { createRequire } from 'node:module';
import type * as Detector from 'jschardet';
import file from '../../../node_modules/jschardet/build/index.cjs?asset';

const load: (path: string) => typeof Detector = createRequire(import.meta.url);

/** Stands in for jschardet in the main bundle, so that its megabyte of tables loads with the first file, not at launch. */
export const chardet: Pick<typeof Detector.chardet, 'detect'> = {
  detect: (...given) => load(file).chardet.detect(...given),
};
