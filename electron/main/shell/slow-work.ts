import { once } from 'node:events';
import type { Watch } from '#engine/contract';
import type { Messenger } from './messenger';

/** Resolves when the window aborts the request. It is for work that lasts as long as a screen does. */
export async function untilAborted(signal: AbortSignal): Promise<undefined> {
  await once(signal, 'abort');
}

/** The requests under way that the window has given a number, so that it can abort them and hear their progress. */
export class SlowWork {
  private readonly running = new Map<number, AbortController>();

  constructor(private readonly messenger: Messenger) {}

  /** Work that is aborted gives nothing, since nobody waits for it any more. */
  async run<T>(
    work: number | undefined,
    task: (watch: Required<Watch<unknown>>) => T | Promise<T>,
  ): Promise<T | undefined> {
    const stop = new AbortController();
    if (work !== undefined) this.running.set(work, stop);
    const onProgress = (progress: unknown): void => {
      if (work !== undefined) this.messenger.notify('progress', { work, progress });
    };
    try {
      const result = await task({ signal: stop.signal, onProgress });
      // A reply can overtake a notification, so the window is told that no more progress will come.
      onProgress(undefined);
      return result;
    } catch (error) {
      if (stop.signal.aborted) return undefined;
      throw error;
    } finally {
      if (work !== undefined && this.running.get(work) === stop) this.running.delete(work);
    }
  }

  abort(work: number): void {
    this.running.get(work)?.abort();
  }

  abortAll(): void {
    for (const stop of this.running.values()) stop.abort();
  }
}
