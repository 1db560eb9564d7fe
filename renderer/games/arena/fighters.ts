/** The fighters and moves that the editor adds or changes. */

import { itemAt } from '#engine/basics';
import type { DraftOf } from '#engine/games';
import {
  blow,
  draftOfFighter,
  draftOfMove,
  fittingTerms,
  TRAIT_KEYS,
  type ArenaFighter,
  type FighterDraft,
  type MoveDraft,
  type TermKey,
} from '#engine/games/arena';
import { isCell, type Cell } from '#engine/text';

type Draft = DraftOf<'arena'>;

export const nameOf = ({ name }: FighterDraft, place: number): string =>
  name.text.trim() || `Fighter ${place + 1}`;

export const newMove = (): MoveDraft => draftOfMove(blow('New move', 3, 6));

/** The name, with a number if someone has it already. */
function freeName({ fighters }: Draft, wanted: string): string {
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted;
  for (let count = 2; fighters.some((fighter) => fighter.name.text === name); count++)
    name = `${stem} ${count}`;
  return name;
}

export const newcomerTo = (draft: Draft): FighterDraft =>
  draftOfFighter({
    name: freeName(draft, 'Newcomer'),
    hp: 40,
    energy: 3,
    moves: [blow('Jab', 3, 6)],
  });

/** Only the texts are copied, since the copy stands nowhere in the file. */
export function copyOf(fighter: FighterDraft, draft: Draft): FighterDraft {
  const textsOf = (part: object): object =>
    Object.fromEntries(
      Object.entries(part).flatMap(([key, cell]) => (isCell(cell) ? [[key, { text: cell.text }]] : [])),
    );
  return {
    ...newcomerTo(draft),
    ...textsOf(fighter),
    name: { text: freeName(draft, fighter.name.text) },
    moves: fighter.moves.map((move) => ({ ...newMove(), ...textsOf(move) })),
  };
}

/** The texts that turn a fighter's draft from one set of numbers into another. Cells that stay keep their own spelling. */
export function changedTexts(draft: FighterDraft, from: ArenaFighter, to: ArenaFighter): [Cell, string][] {
  const old = draftOfFighter(from);
  const fresh = draftOfFighter(to);
  const changed = <Key extends string>(
    keys: readonly Key[],
    ...[own, was, now]: Record<Key, Cell>[]
  ): [Cell, string][] =>
    own && was && now && keys.some((key) => was[key].text !== now[key].text)
      ? keys.map((key) => [own[key], now[key].text])
      : [];
  return [
    ...(['hp', ...TRAIT_KEYS] as const).flatMap((key) => changed([key], draft, old, fresh)),
    ...draft.moves.flatMap((move, at) =>
      [['min', 'max'] as const, ...fittingTerms(move).map((key) => [key])].flatMap((keys) =>
        changed<'min' | 'max' | TermKey>(keys, move, itemAt(old.moves, at), itemAt(fresh.moves, at)),
      ),
    ),
  ];
}

export const portraitIn = ({ portrait, name }: FighterDraft): string => portrait.text || name.text;
