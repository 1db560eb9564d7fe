import { isAbsolute } from 'node:path';
import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { WIRES, type Opened } from '#engine/contract';
import type { Answerer } from '../handlers';
import { isOurs } from './security';

/** The one door from the window: every sender is checked here. */
export function listen(
  window: WebContents,
  answer: Answerer,
  onDrop: (path: string, isProgram: boolean) => Opened,
): void {
  const checkSender = ({ sender, senderFrame }: IpcMainInvokeEvent): void => {
    const isTrusted = sender === window && senderFrame === window.mainFrame && isOurs(senderFrame.url);
    if (!isTrusted) throw new Error('Refused: the sender is not the Riposte window.');
  };

  ipcMain.handle(WIRES.ask, (event, channel: unknown, payload: unknown, work: unknown) => {
    checkSender(event);
    return answer(channel, payload, work);
  });

  ipcMain.handle(WIRES.drop, (event, path: unknown, isProgram: unknown) => {
    checkSender(event);
    return typeof path === 'string' && isAbsolute(path) ? onDrop(path, isProgram === true) : null;
  });
}
