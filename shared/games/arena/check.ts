import type { Range } from '../../battle/dice';
import { forBoth } from '../../battle/sides';
import { isBlank, type Cell, type Inspector } from '../../text/cells';
import { quote, readLabel } from '../../text/values';
import {
  isFree,
  MOST,
  USUAL_ENERGY,
  type Arena,
  type ArenaDraft,
  type ArenaMove,
  type Champion,
  type ChampionDraft,
  type MoveDraft,
} from './scenario';

const label = (inspect: Inspector, cell: Cell, subject: string): string =>
  inspect.take(cell, readLabel(cell.text, subject), '');

/** A number that may be left out. */
function optional<T>(
  inspect: Inspector,
  cell: Cell,
  usual: T,
  subject: string,
  least: number,
  most: number,
): T | number {
  return isBlank(cell) ? usual : inspect.number(cell, subject, least, most);
}

function checkRange(inspect: Inspector, draft: MoveDraft, owner: string): Range {
  const min = inspect.number(draft.min, `The least ${draft.kind.text} of ${owner}`, 0);
  // A lone number stands in both cells, and is at fault only once.
  const max =
    Number.isNaN(min) && draft.max.text === draft.min.text
      ? NaN
      : inspect.number(draft.max, `The most ${draft.kind.text} of ${owner}`, 0);
  if (min > max)
    inspect.report(
      draft.min,
      `The range of ${owner} runs backwards. Put the smaller number first: ${max}-${min}`,
    );
  return { min, max };
}

function checkChance(inspect: Inspector, cell: Cell, owner: string): number {
  const text = cell.text.replace(/\s*%\s*$/, '');
  const share = /^[01]?[.,]\d+$/.test(text) ? Math.round(Number(text.replace(',', '.')) * 100) : undefined;
  if (share !== undefined) {
    inspect.report(
      cell,
      `The chance of ${owner} is ${quote(cell.text)}, but a chance is out of 100. Did you mean ${share}%?`,
    );
    return NaN;
  }
  const before = inspect.faults.length;
  const chance = optional(inspect, { ...cell, text }, 100, `The chance of ${owner}`, 1, 100);
  inspect.faults.push(...inspect.faults.splice(before).map((fault) => ({ ...fault, cell })));
  return chance;
}

function checkMove(inspect: Inspector, draft: MoveDraft, energy: number): ArenaMove {
  const name = label(inspect, draft.name, 'The move’s name');
  const owner = name || 'this move';
  const cost = optional(inspect, draft.cost, 0, `The cost of ${owner}`, 0, MOST.energy);
  const uses = optional(inspect, draft.uses, null, `The number of uses of ${owner}`, 1, MOST.uses);
  if (cost > energy)
    inspect.report(draft.cost, `${owner} costs ${cost} energy, but this fighter can hold only ${energy}.`);
  const needsLimit = (cell: Cell, flaw: string): void => {
    if (isFree({ name, cost, uses }))
      inspect.report(
        cell,
        `${owner} ${flaw}, so a battle could last for ever. Give it a cost or a number of uses.`,
      );
  };

  if (draft.kind.text === 'parry') {
    needsLimit(draft.cost, 'is a parry that is always free');
    return { name, kind: 'parry', cost, uses };
  }
  if (draft.kind.text === 'heal') {
    if (uses === null)
      inspect.report(
        draft.uses,
        `${owner} heals without limit, so a battle could last for ever. Give it a number of uses.`,
      );
    return { name, kind: 'heal', ...checkRange(inspect, draft, owner), cost, uses };
  }
  const range = checkRange(inspect, draft, owner);
  const chance = checkChance(inspect, draft.chance, owner);
  const drain = optional(inspect, draft.drain, 0, `The drain of ${owner}`, 1, MOST.drain);
  if (chance < 100) needsLimit(draft.chance, 'is free and can miss');
  else if (range.min === 0) needsLimit(draft.min, 'is free and can deal 0');
  return { name, kind: 'damage', ...range, cost, uses, chance, pierce: draft.pierce.text === 'true', drain };
}

function checkChampion(inspect: Inspector, draft: ChampionDraft, ordinal: string): Champion {
  const name = label(inspect, draft.name, `The ${ordinal} fighter’s name`);
  const owner = name || `the ${ordinal} fighter`;
  const hp = inspect.number(draft.hp, `The health of ${owner}`, 1);
  const energy = optional(inspect, draft.energy, USUAL_ENERGY, `The energy of ${owner}`, 0, MOST.energy);
  const portrait = isBlank(draft.portrait)
    ? {}
    : { portrait: label(inspect, draft.portrait, `The portrait of ${owner}`) };
  const moves = draft.moves.slice(0, MOST.moves).map((move) => checkMove(inspect, move, energy));

  const surplus = draft.moves[MOST.moves];
  if (surplus) inspect.report(surplus.name, `${owner} has more than ${MOST.moves} moves. Remove one.`);
  if (!moves.some(isFree))
    inspect.report(
      draft.moves[0]?.cost ?? draft.name,
      `${owner} needs a blow with no cost and no limit on its uses, such as { name: Jab, damage: 3-6 }, so as always to have a move.`,
    );
  return { name, hp, energy, ...portrait, moves };
}

export const checkArena = ({ game, location, fighters }: ArenaDraft, inspect: Inspector): Arena => ({
  game,
  ...(!isBlank(location) && { location: label(inspect, location, 'The location') }),
  fighters: forBoth((side) => checkChampion(inspect, fighters[side], side === 0 ? 'first' : 'second')),
});
