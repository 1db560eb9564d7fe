import { open } from 'node:fs/promises';

const DELAY_MS = 250;
const waiting = new Set<string>();

async function flush(path: string): Promise<void> {
  waiting.delete(path);
  // Windows flushes only a file that is open for writing.
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

/** Flushes the file to the disk shortly, so that a power cut loses little and a key press is not held up. */
export function flushSoon(path: string): void {
  if (waiting.has(path)) return;
  waiting.add(path);
  // A file that cannot be flushed will fail its next write too, which is reported.
  setTimeout(() => void flush(path).catch(() => undefined), DELAY_MS).unref();
}
