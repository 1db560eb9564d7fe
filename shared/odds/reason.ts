/** Why one move was better than another, from facts of the position that anyone could check. */

import type { Dice } from '../battle/dice';
import { foeOf } from '../battle/sides';
import { amount, say, words, type Sentence } from '../battle/spans';
import { outcomeOf } from '../battle/turn';
import { gameOf, type Matchup, type Position } from '../games';
import type { MoveFacts } from '../games/game';
import { solverOf } from './odds';

export interface Reason {
  readonly kind: 'finish' | 'threat' | 'reach' | 'parry' | 'healing' | 'energy' | 'weaker';
  readonly sentence: Sentence;
}

/** Where a move leads if each of its rolls is the least or the most. Every other result lies between these. */
function extremesOf(matchup: Matchup, position: Position, action: string): Position[] {
  return [0, 1, 2, 3].map((corner) => {
    let rolled = 0;
    const dice: Dice = { roll: ({ min, max }) => ((corner >> rolled++) & 1 ? max : min) };
    return gameOf(matchup).play(matchup, position, action, dice).after;
  });
}

const openActions = (matchup: Matchup, position: Position): string[] =>
  outcomeOf(position) === null
    ? gameOf(matchup)
        .choices(matchup, position)
        .flatMap(({ action, barred }) => (barred ? [] : action))
    : [];

/** No roll of this action, or of any answer to it, fells the mover. */
const isSafe = (matchup: Matchup, position: Position, action: string): boolean =>
  extremesOf(matchup, position, action)
    .flatMap((next) => [
      next,
      ...openActions(matchup, next).flatMap((each) => extremesOf(matchup, next, each)),
    ])
    .every(({ hp }) => hp[position.mover] > 0);

/** An answer to this action whose average blow would fell the mover, however the action's own rolls fall. */
function dangerAfter(matchup: Matchup, position: Position, action: string): MoveFacts | undefined {
  const [first = [], ...others] = extremesOf(matchup, position, action).map((next) =>
    openActions(matchup, next)
      .map((each) => solverOf(matchup).facts(matchup, next, each))
      .filter(({ harm = 0, isReturned }) => !isReturned && harm >= next.hp[position.mover]),
  );
  return first.find(({ name }) => others.every((dangers) => dangers.some((each) => each.name === name)));
}

const roughly = (mean: number): ReturnType<typeof words> => words(String(Math.round(mean * 10) / 10));

/** `best` must be better than `chosen`. Gives nothing where no simple fact accounts for that. */
export function reasonFor(
  matchup: Matchup,
  position: Position,
  chosen: string,
  best: string,
): Reason | undefined {
  const solver = solverOf(matchup);
  const { mover, hp } = position;
  const [own, foe] = [matchup.fighters[mover].name, matchup.fighters[foeOf(mover)].name];
  const [made, better] = [solver.facts(matchup, position, chosen), solver.facts(matchup, position, best)];

  const killerIn = (next: Position): string | undefined => {
    const action = outcomeOf(next) === null ? solver.finisher(matchup, next) : undefined;
    return action && solver.facts(matchup, next, action).name;
  };
  const killers = extremesOf(matchup, position, chosen).map(killerIn);
  const [killer] = killers;
  const doom =
    killer !== undefined && killers.every((each) => each === killer)
      ? say`After ${made.name}, ${foe}’s ${killer} finishes ${own}.`
      : undefined;
  const gap = words(' ');

  const finisher = solver.finisher(matchup, position);
  if (finisher !== undefined) {
    const missed = say`${solver.facts(matchup, position, finisher).name} would have finished ${foe} for certain.`;
    return { kind: 'finish', sentence: doom ? [...missed, gap, ...doom] : missed };
  }
  if (made.isReturned && !better.isReturned)
    return {
      kind: 'parry',
      sentence: say`${foe} was parrying, so ${made.name} could only hurt ${own}. ${better.name} could not be turned back.`,
    };
  if (made.isEmpty)
    return { kind: 'healing', sentence: say`${own} had no ${made.name} left, so the turn was lost.` };
  if (doom) return { kind: 'threat', sentence: [...doom, gap, ...say`${better.name} left a chance.`] };
  const danger = dangerAfter(matchup, position, chosen);
  if (danger?.harm && isSafe(matchup, position, best))
    return {
      kind: 'reach',
      sentence: say`${made.name} left ${own} within reach of ${foe}’s ${danger.name}, which deals ${roughly(danger.harm)} on average. After ${better.name}, no answer could have finished ${own}.`,
    };

  const missing = matchup.fighters[mover].hp - hp[mover];
  if (made.heals !== undefined && missing < made.heals)
    return {
      kind: 'healing',
      sentence: say`${made.name} heals ${roughly(made.heals)} on average, but ${own} was missing only ${amount(missing)}.`,
    };
  if (made.cost && !better.cost)
    return {
      kind: 'energy',
      sentence: say`${made.name} spent ${amount(made.cost)} energy too soon. ${better.name} costs none, and keeps it for later.`,
    };
  if (
    made.harm !== undefined &&
    better.harm !== undefined &&
    made.harm < better.harm &&
    made.harm < hp[foeOf(mover)]
  )
    return {
      kind: 'weaker',
      sentence: say`${better.name} deals ${roughly(better.harm)} on average, and ${made.name} only ${roughly(made.harm)}.`,
    };
  return undefined;
}
