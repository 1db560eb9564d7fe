import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';

const xdotool = (...args: string[]) => execFileSync('xdotool', args, { encoding: 'utf8', timeout: 30_000 });

function isShowing(title: string) {
  try {
    return xdotool('search', '--onlyvisible', '--name', title) !== '';
  } catch {
    return false;
  }
}

async function activate(title: string) {
  xdotool('search', '--sync', '--onlyvisible', '--name', title, 'windowactivate', '--sync');
  // GTK shows a dialog a moment before it listens, and gives no sign when it does.
  await pause(700);
}

async function pressUntilClosed(title: string, key: string) {
  for (let tries = 0; tries < 10; tries++) {
    xdotool('key', key);
    await pause(700);
    if (!isShowing(title)) return;
  }
  throw new Error(`The dialog “${title}” did not close.`);
}

/** Types a path into a real GTK dialog and accepts it. Return does not; the button's own shortcut does. */
export async function answerNativeDialog(title: string, path: string, acceptKey = 'alt+o') {
  await activate(title);
  xdotool('key', 'ctrl+l', 'ctrl+a', 'type', '--delay', '25', path);
  await pause(700);
  await pressUntilClosed(title, acceptKey);
}

export async function cancelNativeDialog(title: string) {
  await activate(title);
  await pressUntilClosed(title, 'Escape');
}

/** Presses keys as a keyboard does, so that the native menu sees them too. */
export async function pressNativeKeys(...keys: string[]) {
  await activate('^Riposte$');
  xdotool('key', ...keys);
}
