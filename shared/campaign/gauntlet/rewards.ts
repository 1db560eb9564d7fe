/** The three kinds of reward: a new move, a better term on a move, and a stronger body. */

import { diceOf } from '../../games/arena/rules/amount';
import { describeTerms } from '../../games/arena/rules/describe';
import { amountOf, blow, heal, moveFrom, termsOf, withTerms } from '../../games/arena/rules/moves';
import { isFree, type ArenaMove, type ArenaFighter } from '../../games/arena/rules/scenario';
import { flawsOf } from '../../games/arena/rules/stalling';
import { MOST } from '../../games/arena/rules/terms';
import type { Draws } from './draws';

export interface Reward {
  readonly kind: 'move' | 'term' | 'body';
  readonly title: string;
  /** What the hero would have, and what they have now. */
  readonly detail: string;
  readonly before: string;
  /** The index of the move that it gives or changes. */
  readonly move: number | null;
  /** What else it gives more of. */
  readonly boon?: string | undefined;
}

/** A reward, and the hero once they have taken it. */
export interface OfferedReward extends Reward {
  readonly hero: ArenaFighter;
}

/** How many times over a hero's uses, cooldowns and effects may multiply the positions, so that every fight solves quickly. */
const MOST_STATES = 18;
/** A hero starts with this many moves, and never gives one of them up. */
export const FIRST_MOVES = 3;
const MOST_ENERGY = 4;
const MOST_ARMOR = 3;

/** `more` grows with the fight, so that a late move is still worth having. */
const newMoves = (more: number): ArenaMove[] => [
  blow('Venom Dart', 4 + more, 7 + more, { poison: 4, turns: 2, cost: 1, cooldown: 1 }),
  blow('Thunderclap', 7 + more, 10 + more, { stun: 70, cost: 2 }),
  blow('Sun Lance', 11 + more, 15 + more, { cost: 2, pierce: 1 }),
  blow('Leech Fang', 8 + more, 12 + more, { cost: 1, uses: 1, lifesteal: 100 }),
  blow('Shield Bash', 4 + more, 7 + more, { shield: 5, turns: 1, cooldown: 2 }),
  blow('Shadow Hex', 5 + more, 8 + more, { weaken: 5, turns: 1, cost: 1 }),
  blow('Battle Fire', 3 + more, 6 + more, { power: 6, turns: 1, cooldown: 2 }),
  blow('Frost Thief', 6 + more, 9 + more, { uses: 2, drain: 2 }),
  moveFrom('Wild Hammer', 'damage', { cost: 2, chance: 75 }, diceOf(2, 8, 10 + 2 * more)),
  blow('Black Bomb', 12 + more, 17 + more, { uses: 1 }),
  heal('Elixir', 16 + 2 * more, 22 + 2 * more, 1),
];

function betterTerms(move: ArenaMove): [title: string, move: ArenaMove][] {
  const terms = termsOf(move);
  const amount = amountOf(move);
  const gain = isFree(move) ? 2 : Math.max(3, Math.round((amount?.max ?? 0) / 4));
  const isBlow = move.kind === 'damage';
  const offers: [boolean, string, () => ArenaMove][] = [
    [
      amount !== undefined,
      'Stronger',
      () => withTerms(move, {}, amount && { ...amount, min: amount.min + gain, max: amount.max + gain }),
    ],
    [move.cost > 2, 'Swifter', () => withTerms(move, { cost: move.cost - 1 })],
    [isBlow && (terms.crit ?? 0) < 50, 'Keener', () => withTerms(move, { crit: (terms.crit ?? 0) + 30 })],
    [isBlow && !terms.pierce && !isFree(move), 'Piercing', () => withTerms(move, { pierce: 1 })],
    [
      terms.chance !== undefined,
      'Surer',
      () => withTerms(move, { chance: Math.min(100, (terms.chance ?? 0) + 15) }),
    ],
    [terms.uses !== undefined, 'One more', () => withTerms(move, { uses: (terms.uses ?? 0) + 1 })],
  ];
  return offers.flatMap(([fits, word, changed]) => (fits ? [[`${word} ${move.name}`, changed()]] : []));
}

function isFit(hero: ArenaFighter): boolean {
  const states = hero.moves
    .map(termsOf)
    .reduce(
      (product, { uses = 0, cooldown = 0, turns = 0 }) =>
        product * (uses + 1) * (Math.max(cooldown, turns) + 1),
      1,
    );
  return states <= MOST_STATES && flawsOf(hero).length === 0;
}

function moveRewards(hero: ArenaFighter, fight: number): OfferedReward[] {
  const { moves } = hero;
  const places = moves.length < MOST.moves ? [moves.length] : [...moves.keys()].slice(FIRST_MOVES);
  return newMoves(Math.floor(fight / 3))
    .filter(({ name }) => !moves.some((move) => move.name === name))
    .flatMap((move) =>
      places.map((at) => ({
        kind: 'move',
        title: move.name,
        detail: describeTerms(move, hero),
        before: moves[at] ? `In place of ${moves[at].name}` : '',
        move: at,
        hero: { ...hero, moves: moves.toSpliced(at, 1, move) },
      })),
    );
}

const termRewards = (hero: ArenaFighter): OfferedReward[] =>
  hero.moves.flatMap((old, at) =>
    betterTerms(old).map(([title, move]) => ({
      kind: 'term',
      title,
      detail: describeTerms(move, hero),
      before: `In place of ${describeTerms(old, hero)}`,
      move: at,
      hero: { ...hero, moves: hero.moves.with(at, move) },
    })),
  );

function bodyRewards(hero: ArenaFighter): OfferedReward[] {
  const { hp, energy, armor = 0 } = hero;
  const reward = (
    title: string,
    noun: string,
    was: number,
    now: number,
    change: Partial<ArenaFighter>,
  ): OfferedReward => ({
    kind: 'body',
    title,
    detail: `${now - was} more ${noun}`,
    before: `From ${was} to ${now}`,
    move: null,
    boon: noun,
    hero: { ...hero, ...change },
  });
  const health = reward('A stouter heart', 'health', hp, hp + 6, { hp: hp + 6 });
  return [
    health,
    health,
    ...(armor < MOST_ARMOR ? [reward('Thicker armor', 'armor', armor, armor + 1, { armor: armor + 1 })] : []),
    ...(energy < MOST_ENERGY
      ? [reward('Deeper reserves', 'energy', energy, energy + 1, { energy: energy + 1 })]
      : []),
  ];
}

/** One of each kind. */
export const rewardsFor = (hero: ArenaFighter, fight: number, draws: Draws): OfferedReward[] =>
  [moveRewards(hero, fight), termRewards(hero), bodyRewards(hero)].map((rewards) =>
    draws.oneOf(rewards.filter((reward) => isFit(reward.hero))),
  );
