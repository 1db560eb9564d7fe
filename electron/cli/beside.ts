import { fileURLToPath } from 'node:url';

/** A file that is installed with the command. */
export const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
