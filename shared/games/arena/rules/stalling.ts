/** Every battle must end, so no fighter may be able to go on for ever without a fair try at wounding. */

import { listed } from '../../../basics/phrases';
import { itemAt } from '../../../basics/item-at';
import { allWaysOf } from './amount';
import { termsOf, withTerms } from './moves';
import { cooldownsAfter, energyAfter } from './position';
import { isFree, type ArenaMove, type ArenaFighter } from './scenario';
import { TERM_KEYS, TERMS, textOfTerm, type TermKey } from './terms';

/** Out of 100. */
const LEAST_WOUNDING = 25;

/** A rule that a fighter breaks, and the move and term to mend it at. */
export interface Flaw {
  readonly index: number;
  readonly term: TermKey;
  readonly message: string;
}

const wounds = (move: ArenaMove): boolean =>
  move.kind === 'damage' &&
  move.chance * (move.min > 0 ? 1 : 1 - 1 / allWaysOf(move)) >= LEAST_WOUNDING - 1e-9;

/** The indexes of moves that can be made round and round without a blow that wounds. More energy never bars one. */
function loopOf(fighter: ArenaFighter): number[] | undefined {
  const idle = [...fighter.moves.entries()].filter(([, move]) => move.uses === null && !wounds(move));
  const path: { state: string; index: number }[] = [];
  const seen = new Set<string>();
  function search(energy: number, waits: readonly number[]): number[] | undefined {
    const state = [energy, ...waits].join();
    if (seen.has(state)) {
      const start = path.findIndex((step) => step.state === state);
      return start < 0 ? undefined : path.slice(start).map(({ index }) => index);
    }
    seen.add(state);
    for (const [index, move] of idle) {
      if (move.cost > energy || waits[index]) continue;
      path.push({ state, index });
      const loop = search(energyAfter(fighter, move, energy), cooldownsAfter(fighter, index, waits));
      if (loop) return loop;
      path.pop();
    }
    return undefined;
  }
  return search(fighter.energy, []);
}

/** The least rise in one term of one of the loop's moves that leaves no loop, and a move that is free. */
function mendFor(fighter: ArenaFighter, loop: readonly number[]): Flaw | undefined {
  const mends = [...new Set(loop)].flatMap((index) => {
    const move = itemAt(fighter.moves, index);
    const mostOf = { chance: 100, cooldown: TERMS.cooldown.bounds[1], cost: fighter.energy };
    return (['chance', 'cooldown', 'cost'] as const).flatMap((term) => {
      const now = termsOf(move)[term] ?? TERMS[term].usual ?? 0;
      for (let value = now + 1; value <= mostOf[term]; value++) {
        const changed = withTerms(move, { [term]: value });
        if (term === 'chance' && !wounds(changed)) continue;
        const moves = fighter.moves.with(index, changed);
        if (!moves.some(isFree) || loopOf({ ...fighter, moves })) continue;
        const message = `Give ${move.name} a ${term} of ${textOfTerm(term, value)}.`;
        return { index, term, message, rise: term === 'chance' ? 0 : value - now };
      }
      return [];
    });
  });
  return mends.sort((a, b) => a.rise - b.rise)[0];
}

function stallingFlaw(fighter: ArenaFighter): Flaw | undefined {
  const found = loopOf(fighter);
  if (!found) return undefined;
  const start = found.indexOf(Math.min(...found));
  const loop = [...found.slice(start), ...found.slice(0, start)];
  const index = itemAt(loop, 0);
  const first = itemAt(fighter.moves, index);
  const names = [...loop, ...loop].slice(0, 12).map((each) => itemAt(fighter.moves, each).name);
  const isSpare = fighter.moves.some((move) => move !== first && isFree(move));
  const mend = mendFor(fighter, loop) ?? {
    index,
    term: 'uses',
    message: isSpare
      ? `Give ${first.name} a number of uses.`
      : `Make ${first.name} a blow that deals at least 1.`,
  };
  const why = `${fighter.name} could play ${names.join(', ')}… for ever, with no blow that wounds at least 1 time in 4.`;
  return { ...mend, message: `${why} ${mend.message}` };
}

function stuckFlaw({ name, moves }: ArenaFighter): Flaw {
  const [blow] = [...moves.entries()]
    .filter(([, move]) => wounds(move) && !move.lifesteal)
    .map(([index, move]) => ({
      index,
      move,
      prices: TERM_KEYS.filter((key) => TERMS[key].role === 'price' && termsOf(move)[key] !== undefined),
    }))
    .sort((a, b) => a.prices.length - b.prices.length);
  const mend = blow
    ? `Remove the ${listed(blow.prices)} from ${blow.move.name}.`
    : 'Add one such as { name: Jab, damage: 3-6 }.';
  return {
    index: blow?.index ?? 0,
    term: blow?.prices[0] ?? 'cost',
    message: `${name} needs a move with no cost, uses or cooldown, so as always to have one to make. ${mend}`,
  };
}

/** What could keep a fighter's battles from ending. Their numbers must all be legal. */
export function flawsOf(fighter: ArenaFighter): Flaw[] {
  const endless = [...fighter.moves.entries()].flatMap(([index, { name, kind, uses, lifesteal }]): Flaw[] => {
    if (uses !== null || (kind !== 'heal' && !lifesteal)) return [];
    const how = lifesteal ? 'has lifesteal' : 'heals';
    const message = `${name} ${how} without limit, so a battle could last for ever. Give it a number of uses.`;
    return [{ index, term: 'uses', message }];
  });
  if (endless.length > 0) return endless;
  const flaw = fighter.moves.some(isFree) ? stallingFlaw(fighter) : stuckFlaw(fighter);
  return flaw ? [flaw] : [];
}
