import { Document, isMap, isScalar, isSeq, parseDocument, visit, YAMLMap, YAMLSeq, type Node } from 'yaml';
import { SIDES } from '../../battle/sides';
import { cellsIn } from '../../text/cells';
import { keyOf, unpasted, YAML_OPTIONS } from './read';
import type { Arena, ArenaDraft, ChampionDraft, MoveDraft } from './scenario';
import { describeTerms } from './terms';

/** Keys with the text of their values. One that is empty is left out. */
type Entries = Record<string, string>;

function entriesOfMove({ name, kind, min, max, cost, uses, chance, pierce, drain }: MoveDraft): Entries {
  const range =
    min.text.trim() === max.text.trim() ? min.text.trim() : `${min.text.trim()}-${max.text.trim()}`;
  const only = (wanted: string, text: string): string => (kind.text === wanted ? text.trim() : '');
  return {
    name: name.text.trim(),
    damage: only('damage', range),
    heal: only('heal', range),
    parry: only('parry', 'true'),
    cost: cost.text.trim(),
    uses: uses.text.trim(),
    chance: only('damage', chance.text.replace(/(?<=\d)\s*$/, '%')),
    pierce: only('damage', pierce.text),
    drain: only('damage', drain.text),
  };
}

const entriesOfChampion = ({ name, hp, energy, portrait }: ChampionDraft): Entries => ({
  name: name.text.trim(),
  health: hp.text.trim(),
  energy: energy.text.trim(),
  portrait: portrait.text.trim(),
});

const valueIn = (map: YAMLMap, key: string): unknown =>
  map.items.find((pair) => keyOf(pair.key) === key)?.value;

/** Touches only the keys whose values differ, so the others keep their spelling and their comments. */
function update(document: Document, map: YAMLMap, was: Entries, now: Entries): void {
  for (const [key, text] of Object.entries(now).filter(([key, text]) => text !== (was[key] ?? ''))) {
    const pair = map.items.find((each) => keyOf(each.key) === key);
    const lists = map.items.findIndex((each) => ['fighters', 'moves'].includes(keyOf(each.key)));
    if (text === '') map.items = map.items.filter((each) => each !== pair);
    else if (isScalar(pair?.value)) pair.value.value = text;
    else if (pair) pair.value = document.createNode(text);
    else map.items.splice(lists < 0 ? map.items.length : lists, 0, document.createPair(key, text));
  }
}

function reviseMoves(
  document: Document,
  list: YAMLSeq,
  was: readonly MoveDraft[],
  now: readonly MoveDraft[],
): void {
  const nodes = list.items;
  list.items = now.map((move) => {
    const node = nodes[move.origin ?? -1];
    const old = was[move.origin ?? -1];
    const map = isMap(node) && old ? node : Object.assign(new YAMLMap(), { flow: true });
    update(document, map, old && map === node ? entriesOfMove(old) : {}, entriesOfMove(move));
    return map;
  });
}

function revise(document: Document, original: ArenaDraft | undefined, draft: ArenaDraft): string | undefined {
  const root = document.contents;
  const fighters = isMap(root) && valueIn(root, 'fighters');
  if (!isMap(root) || !isSeq(fighters)) return undefined;
  update(
    document,
    root,
    { location: original?.location.text.trim() ?? '' },
    { location: draft.location.text.trim() },
  );
  for (const side of SIDES) {
    const map = fighters.items[side];
    const was = original?.fighters[side];
    const now = draft.fighters[side];
    if (!isMap(map)) return undefined;
    update(document, map, was ? entriesOfChampion(was) : {}, entriesOfChampion(now));
    const moves = valueIn(map, 'moves');
    if (isSeq(moves)) reviseMoves(document, moves, was?.moves ?? [], now.moves);
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: true });
}

export const writeArena = (draft: ArenaDraft): string =>
  revise(new Document({ fighters: [{ moves: [] }, { moves: [] }] }, YAML_OPTIONS), undefined, draft) ?? '';

export function reviseArena(text: string, original: ArenaDraft, draft: ArenaDraft): string {
  if (cellsIn(original).some(({ doubt }) => doubt)) return writeArena(draft);
  const document = parseDocument(unpasted(text), YAML_OPTIONS);
  const movesOf = ({ fighters }: ArenaDraft): string =>
    JSON.stringify(fighters.map(({ moves }) => moves.map(entriesOfMove)));
  // Moves that two fighters share stay shared until one of them is changed.
  const areMovesKept = movesOf(original) === movesOf(draft);
  visit(document, {
    Alias(_, alias) {
      const target = alias.resolve(document);
      return areMovesKept && isSeq(target)
        ? undefined
        : Object.assign((target?.clone() ?? document.createNode('')) as Node, { anchor: undefined });
    },
  });
  return revise(document, original, draft) ?? writeArena(draft);
}

export const describeArena = ({ location, fighters }: Arena): string[] => [
  location === undefined ? 'Arena' : `Arena at ${location}`,
  ...fighters.flatMap(({ name, hp, energy, moves }) => [
    `  ${name}: ${hp} health, up to ${energy} energy`,
    ...moves.map((move) => `    ${move.name}: ${describeTerms(move)}`),
  ]),
];
