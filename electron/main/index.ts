import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

declare module 'node:module' {
  /** Electron's Node has it, and the Node 20 whose types are used here does not. */
  function enableCompileCache(folder: string): unknown;
}

// Parsing the rest is a twentieth of the launch, and the cache serves only what is loaded after it is on.
enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'));
await import('./app');
