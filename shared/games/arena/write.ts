/** An arena as YAML, written afresh. */

import { stringify } from 'yaml';
import type { Arena, ArenaDraft, ChampionDraft, MoveDraft } from './scenario';
import { describeTerms } from './terms';
import { YAML_OPTIONS } from './yaml';

/** Keys with the text of their values. One that is empty is left out. */
export type Entries = Record<string, string>;

export function entriesOfMove({
  name,
  kind,
  min,
  max,
  cost,
  uses,
  chance,
  pierce,
  drain,
}: MoveDraft): Entries {
  const range = [...new Set([min.text.trim(), max.text.trim()])].join('-');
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

export const entriesOfChampion = ({ name, hp, energy, portrait }: ChampionDraft): Entries => ({
  name: name.text.trim(),
  health: hp.text.trim(),
  energy: energy.text.trim(),
  portrait: portrait.text.trim(),
});

export const asJson = (key: string, value: string): string =>
  /^(?:0|[1-9]\d*|true)$/.test(value) && !['name', 'location', 'portrait'].includes(key)
    ? value
    : JSON.stringify(value);

/** A value as it may stand inside braces, and so anywhere. */
export const asYaml = (value: string): string =>
  stringify([value], {
    ...YAML_OPTIONS,
    collectionStyle: 'flow',
    lineWidth: 0,
    flowCollectionPadding: false,
  }).slice(1, -2);

export const pairsOf = (entries: Entries, isJson = false): string[] =>
  Object.entries(entries).flatMap(([key, value]) =>
    value === '' ? [] : isJson ? `"${key}": ${asJson(key, value)}` : `${key}: ${asYaml(value)}`,
  );

export const braced = (pairs: readonly string[]): string => `{ ${pairs.join(', ')} }`;

export const writeArena = ({ location, fighters }: ArenaDraft): string =>
  [
    ...pairsOf({ location: location.text.trim() }),
    'fighters:',
    ...fighters.flatMap((fighter) => [
      `  - ${[...pairsOf(entriesOfChampion(fighter)), 'moves:'].join('\n    ')}`,
      ...fighter.moves.map((move) => `      - ${braced(pairsOf(entriesOfMove(move)))}`),
    ]),
    '',
  ].join('\n');

export const describeArena = ({ location, fighters }: Arena): string[] => [
  location === undefined ? 'Arena' : `Arena at ${location}`,
  ...fighters.flatMap(({ name, hp, energy, moves }) => [
    `  ${name}: ${hp} health, up to ${energy} energy`,
    ...moves.map((move) => `    ${move.name}: ${describeTerms(move)}`),
  ]),
];
