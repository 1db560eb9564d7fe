import type { StudyNews } from '#engine';
import { SolverThread } from '../../solver/thread';
import type { HandlersOf, Services } from '../services';

export function editorHandlers({ startWorker, messenger }: Services): HandlersOf<'editor'> {
  const threads = { study: new SolverThread(startWorker), balance: new SolverThread(startWorker) };
  return {
    'editor:study': async ({ bout, side, ticket }) => {
      const tell = (news: StudyNews): void => {
        messenger.notify('editor:news', { ticket, news });
      };
      const result = await threads.study.run({ name: 'study', bout, side }, tell);
      if (result?.ok === false) tell({ kind: 'study', study: result });
    },
    'editor:balance': ({ bout, side }) =>
      threads.balance.run({ name: 'balance', bout, side }, (hp) => {
        messenger.notify('editor:trying', hp);
      }),
    'editor:cancel': (job) => {
      threads[job].cancel();
    },
  };
}
