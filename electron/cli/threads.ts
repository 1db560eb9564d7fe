import { fileURLToPath } from 'node:url';
import { Helpers } from '../solver/crew';

export const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const SCRIPTS = { worker: beside('solver.js'), helper: beside('helper.js') };

export const crew = new Helpers(SCRIPTS.helper);
