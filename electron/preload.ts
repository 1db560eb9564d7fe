import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { WIRES, type Bridge } from '#engine/contract';

const bridge: Bridge<File> = {
  ask: (channel, ...[request, work]) => ipcRenderer.invoke(WIRES.ask, channel, request, work),

  on(name, listener) {
    ipcRenderer.on(WIRES.notify, (_event, sent: string, payload: Parameters<typeof listener>[0]) => {
      if (sent === name) listener(payload);
    });
  },

  // A File that a script made has no path, so only a real drop can name one.
  drop: (file, isProgram) => ipcRenderer.invoke(WIRES.drop, webUtils.getPathForFile(file), isProgram),
};

contextBridge.exposeInMainWorld('riposte', bridge);
