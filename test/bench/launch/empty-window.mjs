import { app, BrowserWindow } from 'electron';

app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1200, height: 790 }).loadURL('data:text/html,<main></main>'));
