/** Writes a roster: afresh in the plain layout, or by editing the text that it was read from. */

import { itemAt } from '../../../basics/item-at';
import { hasPlace, type Cell, type TextRange } from '../../../text/cells';
import { splitFields, splitLines, uncommented } from '../../../text/lines';
import { changesBetween, rearranged, spliced, writeName, type TextEdit } from '../../../text/revise';
import { delimiterOf, rowsOf, SAMPLED } from '../../../text/table';
import { sumOf, type MonsterDraft, type Roster, type RosterDraft } from '../rules/scenario';
import { COLUMNS, startsWithHeader } from './titles';

const cellsOfRow = (monster: MonsterDraft): Cell[] => COLUMNS.map((column) => monster[column]);

const writerFor =
  (monster: MonsterDraft) =>
  (cell: Cell): string =>
    cell === monster.name
      ? writeName(cell.text, startsWithHeader(splitFields(cell.text, 1)))
      : cell.text.trim();

export const writeRoster = ({ monsters }: RosterDraft): string =>
  monsters.map((monster) => `${cellsOfRow(monster).map(writerFor(monster)).join(' ')}\n`).join('');

/** Where each monster stands in the file: all of its rows if it has them to itself, or else just its cells. */
function placesIn(text: string, { monsters, count }: RosterDraft): TextRange[] {
  const cells = monsters.map((monster) =>
    cellsOfRow(monster)
      .filter(hasPlace)
      .sort((a, b) => a.from - b.from),
  );
  const spans = cells.map((each) => ({ first: itemAt(each, 0), last: itemAt(each, each.length - 1) }));
  if (spans.some(({ first }, at) => first.line === (spans[at - 1]?.last ?? count)?.line))
    return spans.map(({ first, last }) => ({ from: first.from, to: last.to }));

  const holding = new Set(cells.flat().map(({ line }) => line));
  const lines = splitLines(text).filter(({ number }) => holding.has(number));
  const rows = new Map(
    rowsOf(text, lines.map(uncommented), delimiterOf(lines.slice(0, SAMPLED))).map((row) => [
      row.line.number,
      row,
    ]),
  );
  return spans.map(({ first, last }) => ({
    from: rows.get(Number(first.line))?.line.from ?? first.from,
    to: rows.get(Number(last.line))?.to ?? last.to,
  }));
}

/** A new monster laid out like an old one, with any other columns left empty. */
function rowLike(text: string, { from, to }: TextRange, model: MonsterDraft, monster: MonsterDraft): string {
  const holes = COLUMNS.flatMap((column, at) =>
    hasPlace(model[column]) ? { ...model[column], text: '\0'.repeat(at + 1) } : [],
  );
  const row = spliced(text, holes, from, to).replace(/\s(?:#|\/\/).*/g, '');
  // Among plain words an empty column would shift the others.
  const filler = /[,;|\t]/.test(row) ? '' : '-';
  return row
    .replace(
      /(?:"[^"\0]*")+|[^\0\s,;|]+(?: [^\0\s,;|]+)*/g,
      (other) => filler && other.replace(/\S+/g, filler),
    )
    .replace(/\0+/g, (hole) => writerFor(monster)(monster[itemAt(COLUMNS, hole.length - 1)]));
}

export function reviseRoster(text: string, original: RosterDraft, { monsters }: RosterDraft): string {
  const { count, totals = [], monsters: were } = original;
  const keyOf = (monster: MonsterDraft): number | undefined => cellsOfRow(monster).find(hasPlace)?.from;
  const indexOf = new Map(were.map((monster, at) => [keyOf(monster), at]));
  const origins = monsters.map((monster) => indexOf.get(keyOf(monster)));
  const changesTo = (monster: MonsterDraft, origin: number): TextEdit[] =>
    changesBetween(text, cellsOfRow(itemAt(were, origin)), cellsOfRow(monster), writerFor(monster));

  const derived = [
    ...(count && hasPlace(count) && Number(count.text) !== monsters.length
      ? [{ ...count, text: String(monsters.length) }]
      : []),
    ...totals.flatMap((total) =>
      sumOf(monsters, total.stat) === sumOf(were, total.stat)
        ? []
        : { ...total, text: String(sumOf(monsters, total.stat)) },
    ),
  ];
  if (monsters.length === were.length && origins.every((origin, at) => origin === at))
    return spliced(text, [...derived, ...monsters.flatMap(changesTo)]);
  if (were.length === 0)
    return spliced(text, derived).replace(/[^\n]$/, '$&\n') + writeRoster({ ...original, monsters });

  const places = placesIn(text, original);
  const entries = monsters.map((monster, at) => {
    const origin = origins[at];
    const place = itemAt(places, origin ?? 0);
    return {
      origin,
      text:
        origin === undefined
          ? rowLike(text, place, itemAt(were, 0), monster)
          : spliced(text, changesTo(monster, origin), place.from, place.to),
    };
  });
  // What stands above the first monster belongs to the whole file.
  return spliced(text, [...derived, ...rearranged(text, places, entries, { top: itemAt(places, 0).from })]);
}

export const plainRoster = {
  pitfalls: ({ monsters }: Roster): string[] => [
    ...(monsters.some(({ name }) => name.includes(' ')) ? ['spaces in names'] : []),
    ...(monsters.length === 4 ? [] : ['not exactly four monsters']),
  ],
  copy: ({ game, monsters }: Roster): Roster => ({
    game,
    monsters: monsters.map((monster) => ({ ...monster, name: monster.name.replaceAll(' ', '_') })),
  }),
};
