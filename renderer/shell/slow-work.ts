/** The one way to ask the main process for work that takes time. */

import { onScopeDispose } from 'vue';
import type { Bridge, Channel, Progress, Reply, Request } from '#engine/contract';
import { useBridge } from './bridge';

/** Sends a request. If its task is stopped the promise rejects, so that the code after it never runs on a stale reply. */
export type Ask = <C extends Channel>(
  channel: C,
  request: Request<C>,
  onProgress?: (progress: Progress<C>) => void,
) => Promise<Reply<C>>;

export interface Task {
  /**
   * Stops whatever this task was doing, and runs `steps` instead. If `steps` is stopped too, the promise resolves
   * quietly.
   */
  readonly start: (steps: (ask: Ask, signal: AbortSignal) => Promise<unknown>) => Promise<void>;
  readonly stop: () => void;
}

/** The part of the bridge that carries any request, whose types `Ask` has checked already. */
interface Wire {
  ask(channel: Channel, request: unknown, work: number): Promise<unknown>;
}

const listeners = new Map<number, (progress: unknown) => void>();
const heard = new WeakSet<Bridge>();
let latest = 0;

function askUntil(bridge: Bridge, signal: AbortSignal): Ask {
  // Whatever a listener returns is copied back across the bridge, so it must return nothing.
  if (!heard.has(bridge))
    bridge.on('progress', ({ work, progress }) => {
      listeners.get(work)?.(progress);
    });
  heard.add(bridge);
  const wire: Wire = bridge;

  async function ask(
    channel: Channel,
    request: unknown,
    onProgress?: (progress: unknown) => void,
  ): Promise<unknown> {
    signal.throwIfAborted();
    const work = ++latest;
    let end = (): void => undefined;
    const ended = new Promise<void>((resolve) => (end = resolve));
    const abort = (): void => {
      listeners.delete(work);
      end();
      void bridge.ask('app:abort', work);
    };
    // The last of the progress may come after the reply, and is followed by an empty one.
    if (onProgress)
      listeners.set(work, (progress) => {
        if (progress === undefined) end();
        else onProgress(progress);
      });
    signal.addEventListener('abort', abort);
    const [reply] = await Promise.all([wire.ask(channel, request, work), onProgress && ended]).finally(() => {
      listeners.delete(work);
      signal.removeEventListener('abort', abort);
    });
    signal.throwIfAborted();
    return reply;
  }
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- A reply's type follows from its channel.
  return ask as Ask;
}

/** One thing at a time that a screen or a store waits for. It stops when that screen or store goes. */
export function useTask(): Task {
  const bridge = useBridge();
  let running: AbortController | undefined;
  const stop = (): void => running?.abort();
  onScopeDispose(stop);

  async function start(steps: Parameters<Task['start']>[0]): Promise<void> {
    stop();
    const { signal } = (running = new AbortController());
    try {
      await steps(askUntil(bridge, signal), signal);
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }

  return { start, stop };
}
