import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

declare module 'node:module' {
  /** Electron's Node has this function, but the Node 20 types that are used here lack it. */
  function enableCompileCache(folder: string): unknown;
}

// Parsing the main bundle is a twentieth of the launch. The cache serves only modules that load after it is turned on.
enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'));
void import('./app');
