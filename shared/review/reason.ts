/** Why one move was better than another, from facts of the position that anyone could check. */

import type { Dice } from '../battle/dice';
import { foeOf } from '../battle/sides';
import { amount, say, words, type Span } from '../battle/spans';
import { outcomeOf, type BaseMatchup, type BasePosition } from '../battle/turn';
import type { MoveFacts, Reason, Solvable } from '../odds/solver';

/** What lies one move ahead of a position. */
interface Outlook<P> {
  /** Where a move leads if each of its rolls is the least or the most. Every other result lies between these. */
  readonly extremes: (position: P, action: string) => P[];
  readonly open: (position: P) => string[];
  readonly facts: (position: P, action: string) => MoveFacts;
  /** The name of a move that is certain to win at once. */
  readonly finisher: (position: P) => string | undefined;
}

function outlookIn<M, P extends BasePosition>({ rules, solver }: Solvable<M, P>, matchup: M): Outlook<P> {
  return {
    extremes: (position, action) =>
      [0, 1, 2, 3].map((corner) => {
        let rolled = 0;
        const dice: Dice = { roll: ({ min, max }) => ((corner >> rolled++) & 1 ? max : min) };
        return rules.play(matchup, position, action, dice).after;
      }),
    open: (position) =>
      outcomeOf(position) === null
        ? rules.choices(matchup, position).flatMap(({ action, barred }) => (barred ? [] : action))
        : [],
    facts: (position, action) => solver.facts(matchup, position, action),
    finisher(position) {
      const action = outcomeOf(position) === null ? solver.finisher(matchup, position) : undefined;
      return action && solver.facts(matchup, position, action).name;
    },
  };
}

/** No roll of this action, or of any answer to it, fells the mover. */
const isSafe = <P extends BasePosition>(
  { extremes, open }: Outlook<P>,
  position: P,
  action: string,
): boolean =>
  extremes(position, action)
    .flatMap((next) => [next, ...open(next).flatMap((each) => extremes(next, each))])
    .every(({ hp }) => hp[position.mover] > 0);

/** An answer to this action whose average blow would fell the mover, however the action's own rolls fall. */
function dangerAfter<P extends BasePosition>(
  { extremes, open, facts }: Outlook<P>,
  position: P,
  action: string,
): MoveFacts | undefined {
  const [first = [], ...others] = extremes(position, action).map((next) =>
    open(next)
      .map((each) => facts(next, each))
      .filter(({ harm }) => harm !== undefined && harm >= next.hp[position.mover]),
  );
  return first.find(({ name }) => others.every((dangers) => dangers.some((each) => each.name === name)));
}

const roughly = (mean: number): Span => words(String(Math.round(mean * 10) / 10));
const GAP = words(' ');

/** `best` must be better than `chosen`. Gives nothing where no simple fact accounts for that. */
export function reasonFor<M extends BaseMatchup, P extends BasePosition>(
  game: Solvable<M, P>,
  matchup: M,
  position: P,
  chosen: string,
  best: string,
): Reason | undefined {
  const outlook = outlookIn(game, matchup);
  const { mover, hp } = position;
  const own = matchup.fighters[mover].name;
  const foe = matchup.fighters[foeOf(mover)].name;
  const made = outlook.facts(position, chosen);
  const better = outlook.facts(position, best);

  const [killer, ...otherKillers] = new Set(outlook.extremes(position, chosen).map(outlook.finisher));
  const doom =
    killer && otherKillers.length === 0 && say`After ${made.name}, ${foe}’s ${killer} finishes ${own}.`;

  const finisher = outlook.finisher(position);
  if (finisher !== undefined) {
    const missed = say`${finisher} would have finished ${foe} for certain.`;
    return { kind: 'finish', sentence: doom ? [...missed, GAP, ...doom] : missed };
  }
  const particular = game.solver.reason(matchup, position, chosen, best);
  if (particular?.isPlain) return particular.reason;
  if (doom) return { kind: 'threat', sentence: [...doom, GAP, ...say`${better.name} left a chance.`] };
  const danger = dangerAfter(outlook, position, chosen);
  if (danger?.harm && isSafe(outlook, position, best))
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
  if (particular) return particular.reason;
  if (
    made.harm === undefined ||
    better.harm === undefined ||
    made.harm >= Math.min(better.harm, hp[foeOf(mover)])
  )
    return undefined;
  return {
    kind: 'weaker',
    sentence: say`${better.name} deals ${roughly(better.harm)} on average, and ${made.name} only ${roughly(made.harm)}.`,
  };
}
