// Loaded into the main process ahead of the app. It reports the first painted screen, then the memory in use.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { app } from 'electron';

const PAINTED = `new Promise(function check(done) {
  requestAnimationFrame(() => (document.querySelector('main') ? setTimeout(done) : check(done)));
})`;

/** Linux can share each page out among the processes that map it; a working set counts it for each. */
function kibibytesOf({ pid, memory }) {
  const rollup = `/proc/${pid}/smaps_rollup`;
  return existsSync(rollup)
    ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(rollup, 'utf8'))[1])
    : memory.workingSetSize;
}

app.once('browser-window-created', (_event, { webContents }) => {
  webContents.once('dom-ready', async () => {
    await webContents.executeJavaScript(PAINTED);
    const paintedAt = Date.now();
    await pause(1500);
    const megabytes = app.getAppMetrics().reduce((sum, each) => sum + kibibytesOf(each), 0) * 0.001024;
    console.log(JSON.stringify({ paintedAt, megabytes }));
    app.quit();
  });
});
