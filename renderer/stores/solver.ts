import { defineStore } from 'pinia';
import type { StudyNews } from '#engine';
import { useBridge } from '../bridge';

/** The solver answers one question at a time, so only the latest hears its news. */
export const useSolverStore = defineStore('solver', () => {
  const bridge = useBridge();
  let latest: { ticket: number; onNews?: (news: StudyNews) => void } = { ticket: 0 };

  bridge.on('odds:news', ({ ticket, news }) => {
    if (ticket === latest.ticket) latest.onNews?.(news);
  });

  /** The ticket for the next question. */
  function ticket(onNews?: (news: StudyNews) => void): number {
    latest = { ticket: latest.ticket + 1, onNews };
    return latest.ticket;
  }

  const cancel = (): Promise<undefined> => bridge.ask('odds:cancel');

  /** Whoever asks must call this on leaving the screen. */
  function release(): void {
    ticket();
    void bridge.ask('odds:release');
  }

  return { ticket, cancel, release };
});
