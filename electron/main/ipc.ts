import { isAbsolute } from 'node:path';
import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { WIRES } from '#engine';
import { isOurs } from './security';
import type { Server } from './serve';

/** The one door from the window: every sender is checked here. */
export function listen(window: WebContents, server: Promise<Server>): void {
  const checkSender = ({ sender, senderFrame }: IpcMainInvokeEvent): void => {
    const isTrusted = sender === window && senderFrame === window.mainFrame && isOurs(senderFrame.url);
    if (!isTrusted) throw new Error('Refused: the sender is not the Riposte window.');
  };

  ipcMain.handle(WIRES.ask, async (event, channel: unknown, payload: unknown) => {
    checkSender(event);
    return (await server).answer(channel, payload);
  });

  ipcMain.handle(WIRES.drop, async (event, path: unknown, isProgram: unknown) => {
    checkSender(event);
    return typeof path === 'string' && isAbsolute(path)
      ? (await server).drop(path, isProgram === true)
      : null;
  });
}
