import { createApp, effectScope } from 'vue';
import { expect, test } from 'vitest';
import { SlowWork } from '../../electron/main/shell/slow-work';
import { Messenger } from '../../electron/main/shell/messenger';
import { BRIDGE } from '../../renderer/shell/bridge';
import { useTask } from '../../renderer/shell/slow-work';

test('progress that the reply overtakes is still heard, before the work is over', async () => {
  let listener: (payload: unknown) => void;
  const main = new SlowWork(
    connected(new Messenger((_, payload) => void setTimeout(() => listener(payload), 5))),
  );
  const bridge = {
    on: (_: string, heard: typeof listener) => (listener = heard),
    ask: (_: string, __: unknown, work: number) =>
      main.run(work, ({ onProgress }) => onProgress({ at: 0, win: 1 })),
  };
  const app = createApp({}).provide(BRIDGE, bridge as never);
  const task = app.runWithContext(() => effectScope().run(useTask)!);
  const cells: unknown[] = [];
  await task.start((ask) => ask('odds:table', [], (cell) => cells.push(cell)));
  expect(cells).toEqual([{ at: 0, win: 1 }]);
});

function connected(messenger: Messenger) {
  messenger.connect();
  return messenger;
}
