/** Edits to a file's own text. Whatever they do not name stays as it was. */

import { itemAt } from '../basics/item-at';
import { hasPlace, type Cell, type TextRange } from './cells';
import { endOfLine, startOfLine } from './lines';
import { isNumeral } from './values';

export interface TextEdit extends TextRange {
  readonly text: string;
}

export const insertion = (at: number, text: string): TextEdit => ({ from: at, to: at, text });

/** The text from `from` up to `to`, with the changes made. */
export function spliced(text: string, changes: readonly TextEdit[], from = 0, to = text.length): string {
  let result = '';
  let done = from;
  for (const change of changes.toSorted((a, b) => a.from - b.from)) {
    result += text.slice(done, change.from) + change.text;
    done = Math.max(done, change.to);
  }
  return result + text.slice(done, to);
}

/** Takes out a stretch with its comma, and its lines if it had them to itself. */
function removal(text: string, { from, to }: TextRange): TextEdit {
  const comma = /^ *, */.exec(text.slice(to, to + 80))?.[0];
  const end = to + (comma ?? '').length;
  const start = startOfLine(text, from);
  const lastComma = comma ? null : /,\s*$/.exec(text.slice(Math.max(0, from - 80), from));
  if (lastComma) return { from: from - lastComma[0].length, to, text: '' };
  const isAlone = (text.slice(start, from) + text.slice(end, endOfLine(text, end))).trim() === '';
  return isAlone ? { from: start, to: endOfLine(text, end) + 1, text: '' } : { from, to: end, text: '' };
}

/** Takes out several stretches. Neighbours in a list go as one, so that no comma is left over. */
export function removals(text: string, places: readonly TextRange[]): TextEdit[] {
  const joined: TextRange[] = [];
  for (const place of places.toSorted((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && /^\s*,\s*$/.test(text.slice(last.to, place.from)))
      joined[joined.length - 1] = { from: last.from, to: place.to };
    else joined.push(place);
  }
  return joined.map((place) => removal(text, place));
}

/** Quotes a name only where the reader would take part of it for something else. */
export function writeName(typed: string, isMisread: boolean): string {
  const name = typed.trim();
  const hasSyntax = /^(?:#|\/\/|sep=|```|["“]|[:+ ]*(?:---|===))|\s["“#/]|[;|]|,(?!_)|^,/.test(name);
  const hasNumber = name
    .split(/\s+/)
    .some((word) => isNumeral(word.replace(/(?<=\d)(?:[-–—~]|\.\.)(?=\d)/, '')));
  return isMisread || hasSyntax || hasNumber ? `"${name.replaceAll('"', '""')}"` : name;
}

/** What turns some cells into others, place for place. One that was missing goes after the one before it. */
export function changesBetween(
  text: string,
  was: readonly Cell[],
  now: readonly Cell[],
  write: (cell: Cell) => string,
): TextEdit[] {
  return now.flatMap((cell, at) => {
    const old = itemAt(was, at);
    if (cell.text === old.text && !old.doubt) return [];
    const value = write(cell);
    if (hasPlace(old))
      return { ...old, text: text[old.from] === '"' && !value.includes('"') ? `"${value}"` : value };
    const before = was.slice(0, at).findLast(hasPlace);
    const isOwnLine = old.line !== (was[at - 1] ?? was[1])?.line;
    if (!before)
      return insertion(
        was.find(hasPlace)?.from ?? text.length,
        value + (isOwnLine || !was[2]?.text ? '\n' : ' '),
      );
    const gap = isOwnLine
      ? '\n'
      : (/[,;\t] ?/.exec(text.slice(startOfLine(text, before.to), endOfLine(text, before.to)))?.[0] ?? ' ');
    return insertion(old.line === before.line ? before.to : endOfLine(text, before.to), gap + value);
  });
}

/** An entry of a list as it is to be, and which of the file's entries it was, if any. */
export interface ListEntry {
  readonly origin: number | undefined;
  readonly text: string;
}

/** The comment lines just above an entry, though none before `top`. */
function leadOf(text: string, { from }: TextRange, top: number): TextRange {
  const to = startOfLine(text, from);
  let start = to;
  while (start > top && /^\s*(?:#|\/\/)/.test(text.slice(startOfLine(text, start - 1), start)))
    start = startOfLine(text, start - 1);
  return { from: start, to };
}

/**
 * Turns the list whose entries stand at `places` into `entries`. The entries that are kept are written, in their new
 * order, into the places that kept entries had, each with its comments. A new entry follows the one before it.
 */
export function rearranged(
  text: string,
  places: readonly TextRange[],
  entries: readonly ListEntry[],
  { comma = '', top = 0 },
): TextEdit[] {
  const first = itemAt(places, 0);
  if (entries.length === 0) return [];
  const isLined = places.every(
    ({ from }) => text.slice(Math.max(from - 200, startOfLine(text, from)), from).trim() === '',
  );
  const gap = isLined ? `\n${text.slice(startOfLine(text, first.from), first.from)}` : ' ';
  const slots = places.map((place, at) => {
    const after = text.slice(place.to, isLined ? endOfLine(text, place.to) : place.to);
    const [, ownComma = '', trail = ''] = /^( *,)?(\s*(?:#|\/\/).*)?/.exec(after) ?? [];
    const lead = isLined ? leadOf(text, place, places[at - 1]?.to ?? top) : insertion(place.from, '');
    return {
      ...place,
      lead,
      trail,
      hasComma: ownComma !== '',
      end: place.to + ownComma.length + trail.length,
    };
  });

  const origins = new Set(entries.map(({ origin }) => origin));
  const kept = slots.filter((_, at) => origins.has(at));
  const homes = kept.length > 0 ? kept : slots.slice(0, 1);
  const groups = homes.map((): ListEntry[] => []);
  let filled = 0;
  for (const entry of entries)
    itemAt(groups, Math.max(0, (entry.origin === undefined ? filled : ++filled) - 1)).push(entry);

  const written = homes.flatMap((home, at) => {
    const group = itemAt(groups, at);
    const pieces = group.map((entry, index) => {
      const source = entry.origin === undefined ? undefined : itemAt(slots, entry.origin);
      const isFollowed =
        index < group.length - 1 ||
        (isLined && (at < homes.length - 1 || itemAt(slots, slots.length - 1).hasComma));
      const lead = source && isLined ? text.slice(source.lead.from, source.lead.to) : '';
      return lead + gap.slice(1) + entry.text + (isFollowed ? comma : '') + (source?.trail ?? '');
    });
    return { from: kept.length > 0 ? home.lead.from : home.lead.to, to: home.end, text: pieces.join(gap[0]) };
  });
  const stays = new Set(homes);
  const removed = slots.flatMap((slot, at) => {
    if (stays.has(slot)) return [];
    if (isLined)
      return text[slot.end] === '\n'
        ? { from: slot.lead.to, to: slot.end + 1 }
        : { from: slot.lead.to - 1, to: slot.end };
    return slot.from > itemAt(homes, 0).from
      ? { from: itemAt(slots, at - 1).to, to: slot.to }
      : { from: slot.from, to: itemAt(slots, at + 1).from };
  });
  return [...written, ...removed.map((stretch) => ({ ...stretch, text: '' }))];
}
