import { meanOf, type Range } from '../../../battle/dice';
import { forBoth } from '../../../basics/sides';
import type { DuelSkirmish, Fighter } from '../rules/scenario';

const EXACT_HEALTH = 10_000;
const EXACT_PRODUCT = 2_250_000;

/** How far a range's mean and spread may shift, as shares of the larger damage range's. */
const MEAN_TOLERANCE = 0.1;
const SPREAD_TOLERANCE = 0.2;

/** The factor that brings a Duel or Skirmish within the solver's memory: 1 if it already is. */
export function scaleOf({ fighters: [first, second] }: DuelSkirmish): number {
  const longest = Math.max(first.hp, second.hp);
  return Math.max(1, longest / EXACT_HEALTH, Math.sqrt((first.hp * second.hp) / EXACT_PRODUCT));
}

export const scaleHealth = (hp: number, scale: number): number => Math.max(1, Math.round(hp / scale));

/** The standard deviation of one roll. */
const spreadOf = ({ min, max }: Range): number => Math.sqrt(((max - min + 1) ** 2 - 1) / 12);

/** The whole-number range nearest in mean and spread. */
function scaleRange(range: Range, scale: number, leastMax: number): Range {
  const outcomes = Math.sqrt(12 * (spreadOf(range) / scale) ** 2 + 1);
  const middle = meanOf(range) / scale;
  const min = Math.max(0, Math.round(middle - (outcomes - 1) / 2));
  return { min, max: Math.max(min, leastMax, Math.round(2 * middle) - min) };
}

/** A smaller Duel or Skirmish that plays alike, or undefined if rounding its ranges would make it another game. */
export function scaleDown(matchup: DuelSkirmish, scale: number): DuelSkirmish | undefined {
  const shrink = (fighter: Fighter): Fighter => ({ ...fighter, hp: scaleHealth(fighter.hp, scale) });
  const small: DuelSkirmish = {
    ...matchup,
    fighters: forBoth((side) => shrink(matchup.fighters[side])),
    attack: scaleRange(matchup.attack, scale, 1),
    ability: scaleRange(matchup.ability, scale, 1),
    potion: scaleRange(matchup.potion, scale, 0),
  };

  const keeps = (measure: typeof meanOf, tolerance: number, actions: ('attack' | 'ability')[]): boolean => {
    const allowed = tolerance * Math.max(...actions.map((action) => measure(matchup[action])));
    return actions.every(
      (action) => Math.abs(measure(small[action]) * scale - measure(matchup[action])) <= allowed,
    );
  };
  // A Fight turns on the difference of two rolls, so its mean is of no account.
  const keepsMeans = keeps(
    meanOf,
    MEAN_TOLERANCE,
    matchup.game === 'duel' ? ['attack', 'ability'] : ['ability'],
  );
  return keepsMeans && keeps(spreadOf, SPREAD_TOLERANCE, ['attack', 'ability']) ? small : undefined;
}
