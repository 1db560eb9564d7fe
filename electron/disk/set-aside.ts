import { existsSync, renameSync, statSync } from 'node:fs';
import { format, parse } from 'node:path';

/** Local time, with dots because Windows allows no colon in a name: 2026-12-25 14.03.07. */
function stampOf(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '.');
}

/** Renames a file with its own date and time and any label, to a name that nothing else has. Gives the new path. */
export function setAside(path: string, label?: string): string {
  const { dir, name, ext } = parse(path);
  const dated = `${name} ${stampOf(statSync(path).mtime)}${label ? ` ${label}` : ''}`;
  let target = format({ dir, name: dated, ext });
  for (let copy = 2; existsSync(target); copy++) target = format({ dir, name: `${dated} (${copy})`, ext });
  renameSync(path, target);
  return target;
}

/** Whether `other` is that path, or what a file there was once set aside as. */
export function isOrWas(path: string, other: string): boolean {
  const { dir, name, ext } = parse(path);
  const stem = format({ dir, name });
  const added =
    other.startsWith(stem) && other.endsWith(ext) && other.slice(stem.length, other.length - ext.length);
  return added !== false && /^(?: \d{4}-\d\d-\d\d [\d.]{8}(?: \(\d+\))?)?$/.test(added);
}
