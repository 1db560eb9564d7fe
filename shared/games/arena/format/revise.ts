/**
 * Edits an arena's own text: first the lists of fighters and of moves, and then the values in them. The `yaml` package
 * finds each place, but does not write the file, because it would indent, quote and space every other line afresh.
 */

import { isCollection, isMap, isScalar, isSeq, visit, type Pair, type YAMLMap, type YAMLSeq } from 'yaml';
import { itemAt } from '../../../basics/item-at';
import type { TextRange } from '../../../text/cells';
import { isJson } from '../../../text/foreign';
import { endOfLine, startOfLine } from '../../../text/lines';
import { insertion, rearranged, removals, spliced, type TextEdit } from '../../../text/revise';
import { DICE, RANGE } from '../rules/amount';
import type { ArenaDraft, FighterDraft, MoveDraft } from './draft';
import { draftIn, KEYS, meantKey, placeOfItem } from './read';
import { TERMS } from '../rules/terms';
import { TRAITS } from '../rules/traits';
import {
  braced,
  entriesOfFighter,
  entriesOfMove,
  linesOfFighter,
  writePairs,
  writeValue,
  type Entries,
} from './write';
import { keyOf, placeOf, Yaml } from './yaml';

const PERCENT_KEYS = Object.entries({ ...TERMS, ...TRAITS }).flatMap(([key, { unit }]) =>
  unit === 'percent' ? key : [],
);

const pairAt = (map: unknown, key: string, keys: readonly string[]): Pair | undefined =>
  isMap(map)
    ? (map.items.find((pair) => keyOf(pair, keys) === key) ??
      map.items.find((pair) => meantKey(pair, keys) === key))
    : undefined;

const fightersIn = ({ document }: Yaml): unknown[] => {
  const list = pairAt(document.contents, 'fighters', KEYS.arena)?.value;
  return isSeq(list) ? list.items : [];
};

/** What stands between two pairs of this map: a comma, a new line, or both. */
function gapIn(text: string, map: YAMLMap): string {
  const { from } = placeOf(map.items[0]);
  const start = startOfLine(text, from);
  const isLined = !map.flow || start > placeOf(map).from;
  return (map.flow ? ',' : '') + (isLined ? `\n${text.slice(start, from).replace(/\S/g, ' ')}` : ' ');
}

function addition(
  text: string,
  map: YAMLMap,
  pairs: readonly string[],
  leaving: readonly Pair[] = [],
): TextEdit {
  const pair = map.items[0] ? pairs.join(gapIn(text, map)) : pairs.join(', ');
  const last = map.items
    .filter((each) => !leaving.includes(each))
    .findLast(({ value }) => !isCollection(value) || (isSeq(value) && value.items.every(isScalar)));
  if (!last)
    return map.items[0]
      ? insertion(placeOf(map.items[0]).from, pair + gapIn(text, map))
      : { ...placeOf(map), text: braced([pair]) };
  const { to } = placeOf(last);
  return insertion(map.flow ? to : endOfLine(text, to - 1), gapIn(text, map) + pair);
}

/** Writes a value in the style of the one that it replaces. */
function replacement(text: string, key: string, node: unknown, value: string): TextEdit[] {
  const ends = DICE.test(value) ? [value] : value.split(/(?<=\d)-/);
  if (isSeq(node) && node.items.length === 2 && ends.length <= 2 && !DICE.test(value))
    return node.items.flatMap((end, at) => replacement(text, key, end, ends[at] ?? value));
  const was = isScalar(node) ? String(node.value) : '';
  const dash = key === 'damage' || key === 'heal' ? RANGE.exec(was)?.[2] : undefined;
  const isPercent = PERCENT_KEYS.includes(key);
  const typed = dash ? ends.join(dash) : isPercent && /\d$/.test(was) ? value.replace('%', '') : value;
  const quoted = { '"': JSON.stringify(typed), "'": `'${typed.replaceAll("'", "''")}'` }[
    text.charAt(placeOf(node).from)
  ];
  const { from, to } = placeOf(node);
  const written = quoted ?? writeValue(key, typed, isWrittenAsJson(text));
  const end = from + text.slice(from, to).trimEnd().length;
  return [
    {
      from,
      to: end,
      text: (text[from - 1] === ':' && from === to ? ' ' : '') + written + (text[end] === '#' ? ' ' : ''),
    },
  ];
}

function reviseKeys(
  text: string,
  map: YAMLMap,
  keys: readonly string[],
  now: Entries,
  wanted: Entries,
): TextEdit[] {
  const edits: TextEdit[] = [];
  const added: Entries = {};
  const leaving: Pair[] = [];
  for (const key of keys) {
    const pair = pairAt(map, key, keys);
    const value = wanted[key] === now[key] ? undefined : wanted[key];
    if (pair && (value === '' || (value && !pair.value))) leaving.push(pair);
    else if (pair && keyOf(pair, keys) !== key) edits.push(...replacement(text, 'name', pair.key, key));
    if (value && pair?.value) edits.push(...replacement(text, key, pair.value, value));
    // A value merged in with `<<` cannot be removed, so it is overridden by a key of the map's own.
    else if (value || (value === '' && !pair)) added[key] = value || 'null';
  }
  const pairs = writePairs(added, isWrittenAsJson(text));
  return [
    ...edits,
    ...(pairs.length > 0 ? [addition(text, map, pairs, leaving)] : []),
    ...removals(text, leaving.map(placeOf)),
  ];
}

const isWrittenAsJson = (text: string): boolean => isJson(text) && /"\s*:/.test(text);

const writeMove = (text: string, move: MoveDraft): string =>
  braced(writePairs(entriesOfMove(move), isWrittenAsJson(text)));

function writeMoves(text: string, { moves }: FighterDraft): string {
  return `${isWrittenAsJson(text) ? '"moves"' : 'moves'}: [${moves.map((move) => writeMove(text, move)).join(', ')}]`;
}

const bracedFighter = (text: string, fighter: FighterDraft): string =>
  braced([...writePairs(entriesOfFighter(fighter), isWrittenAsJson(text)), writeMoves(text, fighter)]);

const isSame = (one: Entries[], other: Entries[]): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The edits for a fighter, and then for each of their moves. What an alias shares is written out once it has to differ. */
function reviseFighter(text: string, node: unknown, now: FighterDraft, wanted: FighterDraft): TextEdit[][] {
  const areMovesSame = isSame(now.moves.map(entriesOfMove), wanted.moves.map(entriesOfMove));
  if (!isMap(node)) {
    const isKept = areMovesSame && isSame([entriesOfFighter(now)], [entriesOfFighter(wanted)]);
    return isKept ? [] : [[{ ...placeOf(node), text: bracedFighter(text, wanted) }]];
  }
  const own = reviseKeys(text, node, KEYS.fighter, entriesOfFighter(now), entriesOfFighter(wanted));
  const pair = pairAt(node, 'moves', KEYS.fighter);
  const list = pair?.value;
  if (!isSeq(list) || now.moves.length !== wanted.moves.length) {
    const moves = writeMoves(text, wanted);
    if (areMovesSame) return [own];
    if (!pair) return [[addition(text, node, [moves]), ...own]];
    // The pair is written afresh, so its key needs no mending.
    const place = placeOf(pair);
    return [[{ ...place, text: moves }, ...own.filter(({ from, to }) => from !== place.from || to === from)]];
  }
  const moves = wanted.moves.map((move, at) => {
    const item = list.items[at];
    const was = entriesOfMove(itemAt(now.moves, at));
    const is = entriesOfMove(move);
    if (isMap(item)) return reviseKeys(text, item, KEYS.move, was, is);
    return isSame([was], [is]) ? [] : [{ ...placeOf(item), text: writeMove(text, move) }];
  });
  return [own, ...moves];
}

function anchorsIn({ document }: Yaml): TextRange[] {
  const places: TextRange[] = [];
  visit(document, {
    Node(_, node) {
      if (node.anchor) places.push(placeOf(node));
    },
  });
  return places;
}

/** All the edits of values, up to the first at an anchor: that changes its aliases too, so the text must be read again. */
function editsOfValues(yaml: Yaml, wanted: ArenaDraft): TextEdit[] {
  const { text } = yaml;
  const root = yaml.document.contents;
  const now = yaml.syntaxProblem() ? null : draftIn(yaml, { problems: [], notices: [] });
  if (now?.fighters.length !== wanted.fighters.length || !isMap(root)) return [];
  const locationOf = ({ location }: ArenaDraft): Entries => ({ location: location.text.trim() });
  const byMap = [
    reviseKeys(text, root, KEYS.arena, locationOf(now), locationOf(wanted)),
    ...wanted.fighters.flatMap((fighter, at) =>
      reviseFighter(text, fightersIn(yaml)[at], itemAt(now.fighters, at), fighter),
    ),
  ];
  const anchors = anchorsIn(yaml);
  const isAtAnchor = ({ from, to }: TextEdit): boolean =>
    anchors.some((anchor) => from <= endOfLine(text, anchor.to) && to >= anchor.from);
  const last = byMap.findIndex((edits) => edits.some(isAtAnchor));
  return byMap.slice(0, last < 0 ? undefined : last + 1).flat();
}

/** Without anchors or aliases, the values are edited in one go. */
function withValues(text: string, wanted: ArenaDraft, readings = 0): string {
  const yaml = new Yaml(text);
  const edits = editsOfValues(yaml, wanted);
  const edited = spliced(text, edits);
  const maps = wanted.fighters.reduce((count, { moves }) => count + 1 + moves.length, 1);
  const mayDiffer = edits.length > 0 && anchorsIn(yaml).length > 0 && readings < 2 * maps;
  return mayDiffer ? withValues(edited, wanted, readings + 1) : edited;
}

/** A new move, laid out as the last of the list is. */
function moveLike(text: string, list: YAMLSeq, move: MoveDraft): string {
  const model = list.items.findLast(isMap);
  const dash = list.flow ? '' : '- ';
  if (!model?.items[0] || !gapIn(text, model).includes('\n')) return dash + writeMove(text, move);
  const pairs = writePairs(entriesOfMove(move), isWrittenAsJson(text)).join(gapIn(text, model));
  const { from, to } = placeOfItem(text, model, list.flow);
  const indent = (at: number): string => text.slice(startOfLine(text, at), at).replace(/\S/g, ' ');
  const inner = indent(placeOf(model.items[0]).from);
  return model.flow
    ? `${dash}{\n${inner}${pairs}\n${indent(to - 1)}}`
    : dash.padEnd(inner.length - indent(from).length) + pairs;
}

function fighterLike(text: string, list: YAMLSeq, fighter: FighterDraft): string {
  if (list.flow) return bracedFighter(text, fighter);
  const { from } = placeOfItem(text, list.items[0], false);
  return linesOfFighter(fighter).join(`\n${text.slice(startOfLine(text, from), from)}`);
}

/** Has the list under a key hold these items: the file's own where they came from it, and the others written afresh. */
function relist<Item extends { origin?: number }>(
  text: string,
  list: unknown,
  items: readonly Item[],
  write: (text: string, list: YAMLSeq, item: Item) => string,
): TextEdit[] {
  if (!isSeq(list) || list.items.length === 0) return [];
  const places = list.items.map((item) => placeOfItem(text, item, list.flow));
  const entries = items.map((item) => {
    const place = places[item.origin ?? -1];
    return {
      origin: place && item.origin,
      text: place ? text.slice(place.from, place.to) : write(text, list, item),
    };
  });
  return rearranged(text, places, entries, { comma: list.flow ? ',' : '' });
}

export function reviseArena(original: string, _read: ArenaDraft, draft: ArenaDraft): string {
  // Unsaved work from before there were casts does not say where its two fighters stood.
  const isPlaced = draft.fighters.some(({ origin }) => origin !== undefined);
  const fighters = isPlaced
    ? draft.fighters
    : draft.fighters.map((fighter, origin) => ({ ...fighter, origin }));
  const cast = pairAt(new Yaml(original).document.contents, 'fighters', KEYS.arena)?.value;
  const recast = spliced(original, relist(original, cast, fighters, fighterLike));
  const nodes = fightersIn(new Yaml(recast));
  const relisted = spliced(
    recast,
    fighters.flatMap(({ moves }, at) =>
      relist(recast, pairAt(nodes[at], 'moves', KEYS.fighter)?.value, moves, moveLike),
    ),
  );
  return withValues(relisted, draft);
}
