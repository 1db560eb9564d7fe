/** An arena as YAML, written afresh. */

import { stringify } from 'yaml';
import { recordOf } from '../../../basics/records';
import { fittingTerms, typedAmount, type ArenaDraft, type FighterDraft, type MoveDraft } from './draft';
import { TERM_KEYS, TERMS } from '../rules/terms';
import { TRAIT_KEYS, TRAITS } from '../rules/traits';
import { pairsIn } from './values';
import { YAML_OPTIONS } from './yaml';

/** YAML keys with the text of their values. A key with an empty value is left out. */
export type Entries = Record<string, string>;

const signed = (unit: string, text: string): string =>
  unit === 'percent' ? text.replace(/\d$/, '$&%') : text;

export function entriesOfMove(move: MoveDraft): Entries {
  const only = (kind: string, text: string): string => (move.kind.text === kind ? text.trim() : '');
  const entries: Entries = {
    name: move.name.text.trim(),
    damage: only('damage', typedAmount(move)),
    heal: only('heal', typedAmount(move)),
    parry: only('parry', 'true'),
  };
  const fitting = fittingTerms(move);
  for (const key of TERM_KEYS) {
    const text = fitting.includes(key) ? move[key].text.trim() : '';
    entries[key] = signed(TERMS[key].unit, text);
  }
  return entries;
}

export const entriesOfFighter = (fighter: FighterDraft): Entries => ({
  name: fighter.name.text.trim(),
  health: fighter.hp.text.trim(),
  ...recordOf(TRAIT_KEYS, (key) => signed(TRAITS[key].unit, fighter[key].text.trim())),
  portrait: fighter.portrait.text.trim(),
});

const asJson = (key: string, value: string): string =>
  /^(?:0|[1-9]\d*|true)$/.test(value) && !['name', 'location', 'portrait'].includes(key)
    ? value
    : JSON.stringify(value);

/**
 * Quotes a value so that it is valid even inside braces. The YAML library is too slow to do so for a whole cast at each
 * key press.
 */
const asYaml = (value: string): string =>
  /^\w(?:[\w%+ -]*[\w%])?$/.test(value)
    ? value
    : stringify([value], {
        ...YAML_OPTIONS,
        collectionStyle: 'flow',
        lineWidth: 0,
        flowCollectionPadding: false,
      }).slice(1, -2);

const pairOf = (key: string, value: string, isJson: boolean): string =>
  `${isJson ? JSON.stringify(key) : asYaml(key)}: ${value}`;

export function writeValue(key: string, value: string, isJson: boolean): string {
  if (key !== 'takes' || value === 'null') return isJson ? asJson(key, value) : asYaml(value);
  return braced(
    pairsIn(value).map(([element, share]) => pairOf(element, writeValue('', share, isJson), isJson)),
  );
}

export const writePairs = (entries: Entries, isJson = false): string[] =>
  Object.entries(entries).flatMap(([key, value]) =>
    value === '' ? [] : pairOf(key, writeValue(key, value, isJson), isJson),
  );

export const braced = (pairs: readonly string[]): string => `{ ${pairs.join(', ')} }`;

/** A fighter as an item of a block list, from its dash. */
export const linesOfFighter = (fighter: FighterDraft): string[] => [
  ...[...writePairs(entriesOfFighter(fighter)), 'moves:'].map(
    (pair, at) => `${at === 0 ? '-' : ' '} ${pair}`,
  ),
  ...fighter.moves.map((move) => `    - ${braced(writePairs(entriesOfMove(move)))}`),
];

export const writeArena = ({ location, fighters }: ArenaDraft): string =>
  [
    ...writePairs({ location: location.text.trim() }),
    'fighters:',
    ...fighters.flatMap(linesOfFighter).map((line) => `  ${line}`),
    '',
  ].join('\n');
