import { isAbsolute } from 'node:path';
import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import * as v from 'valibot';
import { REQUESTS, WIRES, type Channel, type Handlers, type Opened } from '#engine';
import { isOurs } from './security';

const isChannel = (name: unknown): name is Channel =>
  typeof name === 'string' && Object.hasOwn(REQUESTS, name);

/** The one door from the window: every sender and every payload is checked here. */
export function listen(window: WebContents, handlers: Handlers, onDrop: (path: string) => Opened): void {
  const checkSender = ({ sender, senderFrame }: IpcMainInvokeEvent): void => {
    const isTrusted = sender === window && senderFrame === window.mainFrame && isOurs(senderFrame.url);
    if (!isTrusted) throw new Error('Refused: the sender is not the Riposte window.');
  };

  ipcMain.handle(WIRES.ask, (event, channel: unknown, payload: unknown) => {
    checkSender(event);
    if (!isChannel(channel)) throw new Error('Refused: there is no such request.');
    const request = v.safeParse(REQUESTS[channel], payload);
    if (!request.success)
      throw new Error(`Refused: malformed ${channel} request. ${request.issues[0].message}`);
    // The schema and the handler were both picked by `channel`, which the compiler cannot follow.
    return (handlers[channel] as (request: unknown) => unknown)(request.output);
  });

  ipcMain.handle(WIRES.drop, (event, path: unknown) => {
    checkSender(event);
    return typeof path === 'string' && isAbsolute(path) ? onDrop(path) : null;
  });
}
