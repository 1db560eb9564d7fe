import type { Cell } from '../../text/cells';
import { splitFields } from '../../text/lines';
import { changesBetween, hasPlace, spliced, writeName } from '../../text/revise';
import { COLUMNS, startsWithHeader } from './header';
import type { MonsterDraft, Roster, RosterDraft } from './scenario';

const cellsOfRow = (monster: MonsterDraft): Cell[] => COLUMNS.map((column) => monster[column]);

const writerFor =
  (monster: MonsterDraft) =>
  (cell: Cell): string =>
    cell === monster.name
      ? writeName(cell.text, startsWithHeader(splitFields(cell.text, 1)))
      : cell.text.trim();

export const writeRoster = ({ monsters }: RosterDraft): string =>
  monsters.map((monster) => `${cellsOfRow(monster).map(writerFor(monster)).join(' ')}\n`).join('');

/** Where a monster stands in the file: all of its lines if it has them to itself, or else just its cells. */
interface Place {
  readonly monster: MonsterDraft;
  readonly from: number;
  readonly to: number;
}

function placesIn(text: string, { monsters, count }: RosterDraft): Place[] {
  const spans = monsters.map((monster) => {
    const cells = cellsOfRow(monster).filter(hasPlace);
    return {
      monster,
      from: Math.min(...cells.map(({ from }) => from)),
      to: Math.max(...cells.map(({ to }) => to)),
    };
  });
  const lines = [count, ...monsters.map(({ name }) => name)].map((cell) => cell?.line);
  if (new Set(lines).size < lines.length) return spans;
  const lineEnd = (at: number): number => (text.includes('\n', at) ? text.indexOf('\n', at) : text.length);
  return spans.map(({ monster, from, to }) => ({
    monster,
    from: from && text.lastIndexOf('\n', from - 1) + 1,
    to: lineEnd(to),
  }));
}

/** A new monster laid out like an old one, with any other columns left empty. */
function rowLike(text: string, { monster: model, from, to }: Place, monster: MonsterDraft): string {
  const holes = COLUMNS.flatMap((column, at) =>
    hasPlace(model[column]) ? { ...model[column], text: '\0'.repeat(at + 1) } : [],
  );
  return spliced(text, holes, from, to)
    .replace(/"[^"\0]*"|\s(?:#|\/\/)[^\0]*$|[^\0\s,;|]+(?: [^\0\s,;|]+)*/g, '')
    .replace(/\0+/g, (hole) => writerFor(monster)(monster[COLUMNS[hole.length - 1] ?? 'name']));
}

/** A monster takes its whole row along when it moves, and comments between rows stay where they are. */
export function reviseRoster(text: string, original: RosterDraft, draft: RosterDraft): string {
  const places = placesIn(text, original);
  const [model] = places;
  if (!model) return writeRoster(draft);
  const placeOf = new Map(places.map((place) => [place.monster.name.from, place]));
  const kept = new Set(draft.monsters.map(({ name }) => placeOf.get(name.from)));
  const slots = places.filter(
    (place, at) => kept.has(place) || (at === 0 && kept.size === 1 && kept.has(undefined)),
  );

  // Each old monster fills the next slot, and new ones join the row before them.
  const rows = slots.map((): string[] => []);
  let slot = -1;
  for (const monster of draft.monsters) {
    const place = placeOf.get(monster.name.from);
    if (place) slot++;
    const changes =
      place && changesBetween(cellsOfRow(place.monster), cellsOfRow(monster), writerFor(monster));
    rows[Math.max(slot, 0)]?.push(
      changes ? spliced(text, changes, place.from, place.to) : rowLike(text, model, monster),
    );
  }

  const filled = new Map(slots.map((place, at) => [place, rows[at]?.join('\n')]));
  const { count } = original;
  return spliced(text, [
    ...(count && hasPlace(count) ? [{ ...count, text: String(draft.monsters.length) }] : []),
    ...places.map((place) => {
      const row = filled.get(place);
      return {
        from: place.from,
        to: place.to + (row === undefined && /\s/.test(text[place.to] ?? '') ? 1 : 0),
        text: row ?? '',
      };
    }),
  ]);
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
