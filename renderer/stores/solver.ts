import { defineStore } from 'pinia';
import type { Reply, Request, StudyNews } from '#engine';
import { useBridge } from '../bridge';

type Question = 'odds:at' | 'odds:study' | 'odds:curve' | 'odds:balance';

/** The one way to ask for odds. The solver answers one question at a time, so only the latest hears its news. */
export const useSolverStore = defineStore('solver', () => {
  const bridge = useBridge();
  let latest: { ticket: number; onNews?: (news: StudyNews) => void } = { ticket: 0 };

  bridge.on('odds:news', ({ ticket, news }) => {
    if (ticket === latest.ticket) latest.onNews?.(news);
  });

  function ask<Q extends Question>(
    question: Q,
    request: Omit<Request<Q>, 'ticket'>,
    onNews?: (news: StudyNews) => void,
  ): Promise<Reply<Q>> {
    latest = { ticket: latest.ticket + 1, onNews };
    const payload = [{ ...request, ticket: latest.ticket }] as Request<Q> extends undefined
      ? []
      : [Request<Q>];
    return bridge.ask(question, ...payload);
  }

  const cancel = (): Promise<undefined> => bridge.ask('odds:cancel');

  /** Whoever asks must call this on leaving the screen. */
  function release(): void {
    latest = { ticket: latest.ticket + 1 };
    void bridge.ask('odds:release');
  }

  return { ask, cancel, release };
});
