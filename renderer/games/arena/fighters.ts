/** The fighters and moves that the editor adds. */

import type { DraftOf } from '#engine/games';
import { blow, draftOfFighter, draftOfMove, type FighterDraft, type MoveDraft } from '#engine/games/arena';
import type { Cell } from '#engine/text';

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

const isCell = (part: unknown): part is Cell => typeof part === 'object' && part !== null && 'text' in part;

export const cellsOf = (fighter: FighterDraft): Cell[] =>
  [fighter, ...fighter.moves].flatMap((part) => Object.values(part).filter(isCell));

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
