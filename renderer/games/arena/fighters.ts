/** The fighters and moves that the editor adds. */

import { arenaKit, type Cell, type DraftOf } from '#engine';

type Draft = DraftOf<'arena'>;

export const newMove = (): arenaKit.MoveDraft => arenaKit.draftOfMove(arenaKit.blow('New move', 3, 6));

/** The name, with a number if someone has it already. */
function freeName({ fighters }: Draft, wanted: string): string {
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted;
  for (let count = 2; fighters.some((fighter) => fighter.name.text === name); count++)
    name = `${stem} ${count}`;
  return name;
}

export const newcomerTo = (draft: Draft): arenaKit.ChampionDraft =>
  arenaKit.draftOfChampion({
    name: freeName(draft, 'Newcomer'),
    hp: 40,
    energy: 3,
    moves: [arenaKit.blow('Jab', 3, 6)],
  });

const isCell = (part: unknown): part is Cell => typeof part === 'object' && part !== null && 'text' in part;

export const cellsOf = (fighter: arenaKit.ChampionDraft): Cell[] =>
  [fighter, ...fighter.moves].flatMap((part) => Object.values(part).filter(isCell));

/** Only the texts are copied, since the copy stands nowhere in the file. */
export function copyOf(fighter: arenaKit.ChampionDraft, draft: Draft): arenaKit.ChampionDraft {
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
