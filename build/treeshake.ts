import { relative } from 'node:path';

/** Importing the engine does nothing by itself, so each bundle takes only the parts that it calls. */
export const treeshake = {
  moduleSideEffects: (id: string): boolean =>
    !/^shared[\\/]|papaparse|@exodus|valibot|jschardet|yaml/.test(relative('.', id)),
};
