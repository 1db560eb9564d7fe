import { constants, setPriority } from 'node:os';

/** Drawing comes first. Only on Linux does a priority belong to the thread and not to the whole app. */
export function giveWay(): void {
  if (process.platform === 'linux' && process.versions.electron) setPriority(constants.priority.PRIORITY_LOW);
}
