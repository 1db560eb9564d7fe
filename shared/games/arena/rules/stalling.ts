/** Every battle must end, so no fighter may be able to go on for ever without a fair try at wounding. */

import { listed } from '../../../basics/phrases';
import { itemAt } from '../../../basics/item-at';
import { idleLoopOf, wounds } from './idle-loop';
import { termsOf, withTerms } from './moves';
import { isFree, isInPhase, type ArenaMove, type ArenaFighter } from './scenario';
import { TERM_KEYS, TERMS, textOfTerm, type TermKey } from './terms';
import { isManaFinite, poolSizeOf } from './traits';

/** A rule that a fighter breaks, and the move and term to mend it at. */
export interface Flaw {
  readonly index: number;
  readonly term: TermKey;
  readonly message: string;
}

/** A stretch of healths in which the same moves are open. */
interface Phase {
  readonly isOpen: (move: ArenaMove) => boolean;
  /** The phase in words that end a clause: " at 50% health or less". It is empty for a fighter who has one phase. */
  readonly when: string;
}

/** Phases are shares of health, not amounts, so a fighter stays legal when balancing changes their health. */
function phasesOf({ moves }: ArenaFighter): Phase[] {
  const tops = [...new Set([100, ...moves.flatMap(({ below, above }) => [below ?? 100, above || 100])])];
  return tops
    .sort((a, b) => b - a)
    .map((top, at) => {
      const bounds = [
        top < 100 && `at ${top}% health or less`,
        tops[at + 1] && `above ${tops[at + 1]}% health`,
      ];
      const when = bounds.filter(Boolean).join(' and ');
      return { isOpen: (move) => isInPhase(move, top, 100), when: when && ` ${when}` };
    });
}

/** The least value that `holds`, where every greater one does too. */
function leastThat(holds: (value: number) => boolean, from: number, to: number): number | undefined {
  if (from > to || !holds(to)) return undefined;
  while (from < to) {
    const middle = Math.floor((from + to) / 2);
    if (holds(middle)) to = middle;
    else from = middle + 1;
  }
  return to;
}

/** The least rise in one term of one of the loop's moves that leaves no loop, and a move that is free. */
function mendFor(fighter: ArenaFighter, { isOpen }: Phase, loop: readonly number[]): Flaw | undefined {
  const mends = [...new Set(loop)].flatMap((index) => {
    const move = itemAt(fighter.moves, index);
    const mostOf = { chance: 100, cooldown: TERMS.cooldown.bounds[1], cost: poolSizeOf(fighter) };
    return (['chance', 'cooldown', 'cost'] as const).flatMap((term) => {
      const now = termsOf(move)[term] ?? TERMS[term].usual ?? 0;
      function isMended(value: number): boolean {
        const moves = fighter.moves.with(index, withTerms(move, { [term]: value }));
        return moves.filter(isOpen).some(isFree) && !idleLoopOf({ ...fighter, moves }, isOpen);
      }
      const value = leastThat(isMended, now + 1, mostOf[term]);
      if (value === undefined) return [];
      const message = `Give ${move.name} a ${term} of ${textOfTerm(term, { [term]: value })}.`;
      return { index, term, message, rise: term === 'chance' ? 0 : value - now };
    });
  });
  return mends.sort((a, b) => a.rise - b.rise)[0];
}

function stallingFlaw(fighter: ArenaFighter, phase: Phase): Flaw | undefined {
  const found = idleLoopOf(fighter, phase.isOpen);
  if (!found) return undefined;
  const start = found.indexOf(Math.min(...found));
  const loop = [...found.slice(start), ...found.slice(0, start)];
  const index = itemAt(loop, 0);
  const first = itemAt(fighter.moves, index);
  const names = [...loop, ...loop].slice(0, 12).map((each) => itemAt(fighter.moves, each).name);
  const isSpare = fighter.moves.some((move) => move !== first && phase.isOpen(move) && isFree(move));
  const mend = mendFor(fighter, phase, loop) ?? {
    index,
    term: 'uses',
    message: isSpare
      ? `Give ${first.name} a number of uses.`
      : `Make ${first.name} a blow that deals at least 1.`,
  };
  const why = `${fighter.name} could play ${names.join(', ')}… for ever${phase.when}, with no blow that wounds at least 1 time in 4.`;
  return { ...mend, message: `${why} ${mend.message}` };
}

function stuckFlaw({ name, moves }: ArenaFighter, { isOpen, when }: Phase): Flaw {
  const [blow] = [...moves.entries()]
    .filter(([, move]) => wounds(move) && !move.lifesteal)
    .map(([index, move]) => {
      const roles = isOpen(move) ? ['price'] : ['price', 'phase'];
      const bars = TERM_KEYS.filter(
        (key) => roles.includes(TERMS[key].role) && termsOf(move)[key] !== undefined,
      );
      return { index, move, bars };
    })
    .sort((a, b) => a.bars.length - b.bars.length);
  const mend = blow
    ? `Remove the ${listed(blow.bars)} from ${blow.move.name}.`
    : 'Add one such as { name: Jab, damage: 3-6 }.';
  return {
    index: blow?.index ?? 0,
    term: blow?.bars[0] ?? 'cost',
    message: `${name} needs a move with no cost, uses or cooldown${when}, so as always to have one to make. ${mend}`,
  };
}

/** What could keep a fighter's battles from ending. Their numbers must all be legal. */
export function flawsOf(fighter: ArenaFighter): Flaw[] {
  const endless = [...fighter.moves.entries()].flatMap(
    ([index, { name, kind, cost, uses, lifesteal }]): Flaw[] => {
      if (uses !== null || (kind !== 'heal' && !lifesteal) || (cost > 0 && isManaFinite(fighter))) return [];
      const how = lifesteal ? 'has lifesteal' : 'heals';
      const why = cost > 0 && fighter.mana ? ', since regen brings the mana back' : '';
      const message = `${name} ${how} without limit${why}, so a battle could last for ever. Give it a number of uses.`;
      return [{ index, term: 'uses', message }];
    },
  );
  if (endless.length > 0) return endless;
  for (const phase of phasesOf(fighter)) {
    const hasFree = fighter.moves.filter(phase.isOpen).some(isFree);
    const flaw = hasFree ? stallingFlaw(fighter, phase) : stuckFlaw(fighter, phase);
    if (flaw) return [flaw];
  }
  return [];
}
