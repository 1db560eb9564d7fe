/** Splits delimited text into cells that keep their places. A CSV library gives no places, and saving needs them. */

import type { TextRange } from './cells';

/** The place takes in the cell's quotes and any spaces around it. The text has neither. */
export interface DelimitedCell extends TextRange {
  readonly text: string;
  readonly isQuoted: boolean;
}

export function* delimitedRows(text: string, delimiter: string): Generator<DelimitedCell[], undefined> {
  // People type spaces around a quoted cell, which CSV does not allow.
  const cell = new RegExp(
    `(?: *"((?:[^"]|"")*)" *|[^${delimiter}\\r\\n]*)([${delimiter}]|\\r\\n?|\\n|$)`,
    'gy',
  );
  let row: DelimitedCell[] = [];
  for (const { index: from, 0: whole, 1: quoted, 2: after = '' } of text.matchAll(cell)) {
    const to = from + whole.length - after.length;
    const content = quoted?.replaceAll('""', '"') ?? text.slice(from, to);
    row.push({ text: content.trim(), from, to, isQuoted: quoted !== undefined });
    if (after === delimiter) continue;
    yield row;
    if (after === '') return;
    row = [];
  }
}
