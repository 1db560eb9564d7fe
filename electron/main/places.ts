import { mkdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { app } from 'electron';
import { tryDisk } from '../disk/errors';
import type { SettingsFile } from '../disk/settings-file';

/** Where a Linux desktop names no Documents folder, Electron gives the home folder instead. */
function documents(): string {
  const folder = app.getPath('documents');
  return folder === app.getPath('home') ? join(folder, 'Documents') : folder;
}

export const resultsFolder = ({ current }: SettingsFile): string =>
  current.resultsFolder ?? join(documents(), 'Riposte');

/**
 * The results folder, made if it is the default one. A folder that the user chose is never made again: if it
 * has gone, its drive may be unplugged, and they should be told.
 */
export function readyResultsFolder(settings: SettingsFile): string {
  const folder = resultsFolder(settings);
  // If this fails, so will the results file, which reports it.
  if (settings.current.resultsFolder === null) tryDisk(() => mkdirSync(folder, { recursive: true }));
  return folder;
}

/** A path for people to read: from their home folder, if it lies inside it. */
export function shortPath(path: string): string {
  const home = app.getPath('home') + sep;
  return path.startsWith(home) ? path.slice(home.length) : path;
}
