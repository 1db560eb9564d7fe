import { ensureSystemPackages, PACKAGES } from './debian';
import type { CommandLine } from './shell';

export const hasDisplay = (platform: NodeJS.Platform, env: NodeJS.ProcessEnv): boolean =>
  platform !== 'linux' || Boolean(env.DISPLAY) || Boolean(env.WAYLAND_DISPLAY);

/**
 * On Linux, gives a command a display of its own, even on a desktop: the tests type into native dialogs, and
 * must not type into yours. The window manager is what lets those dialogs take the keyboard.
 */
export function onPrivateDisplay(platform: NodeJS.Platform, command: CommandLine): CommandLine {
  if (platform !== 'linux') return command;
  ensureSystemPackages(PACKAGES.tests);
  const session = 'openbox >/dev/null 2>&1 & exec env -u WAYLAND_DISPLAY XDG_SESSION_TYPE=x11 "$@"';
  return [
    'xvfb-run',
    '--auto-servernum',
    '--server-args=-screen 0 1600x1000x24',
    'sh',
    '-c',
    session,
    'sh',
    ...command,
  ];
}
