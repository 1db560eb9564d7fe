/** The three kinds of reward: a new move, a better term on a move, and a stronger body. */

import type { Amount } from '../../games/arena/rules/amount';
import { describeTerms } from '../../games/arena/rules/describe';
import {
  freeDamageOf,
  meanDamageOf,
  amountOf,
  blow,
  heal,
  termsOf,
  withTerms,
} from '../../games/arena/rules/moves';
import { isFree, type ArenaMove, type ArenaFighter } from '../../games/arena/rules/scenario';
import { flawsOf } from '../../games/arena/rules/stalling';
import { MOST, type Terms } from '../../games/arena/rules/terms';
import type { Draws } from './draws';
import type { Element } from './foes';

export interface Reward {
  readonly kind: 'move' | 'term' | 'body';
  readonly title: string;
  /** `detail` is what the hero would have with the reward, and `before` what they have now. */
  readonly detail: string;
  readonly before: string;
  /** The index of the move that it gives or changes. */
  readonly move: number | null;
  /** The reward's kind of gain, whichever move it is for: "armor", "Piercing", "Elixir". */
  readonly boon?: string | undefined;
}

/** A reward, and the hero once they have taken it. */
export interface OfferedReward extends Reward {
  readonly hero: ArenaFighter;
}

/** What the rewards before one fight are made from. */
export interface RewardTerms {
  readonly isRich: boolean;
  readonly element: Element;
  readonly mostArmor: number;
}

/** How many times over a hero's uses, cooldowns and effects may multiply the positions, so that every fight solves quickly. */
const MOST_STATES = 12;
/** A hero starts with this many moves. */
export const FIRST_MOVES = 3;
const MOST_ENERGY = 5;
/** What the harder foe's rewards add: to a move's amount, and to health. */
const RICHER = 1.1;
const RICHER_HEALTH = 2;

/** What a hero deals a turn by saving up for this move, again and again. */
const paceOf = (hero: ArenaFighter, move: ArenaMove): number =>
  (meanDamageOf(move) + move.cost * freeDamageOf(hero)) / (move.cost + 1);

const bestPaceOf = (hero: ArenaFighter): number =>
  Math.max(...hero.moves.filter(({ uses }) => !uses).map((move) => paceOf(hero, move)));

/** How much larger a blow must grow to be felt. A hero who also pays for parries strikes less often. */
const liftOf = ({ moves }: ArenaFighter): number =>
  moves.some(({ kind, cost }) => kind === 'parry' && cost > 0) ? 1.3 : 1.1;

/**
 * The moves that can be learnt. Each is scaled by what the hero deals already, so that a late one is still worth
 * having.
 */
function newMoves(hero: ArenaFighter): ArenaMove[] {
  const free = freeDamageOf(hero);
  const pace = bestPaceOf(hero);
  const lifted = pace * liftOf(hero);
  /** What a blow of this cost must deal to bring the hero's pace to so many times that. */
  const paid = (cost: number, times: number): number => (cost + 1) * lifted * times - cost * free;
  const about = (name: string, mean: number, terms: Terms): ArenaMove =>
    blow(name, Math.max(1, Math.round(mean * 0.75)), Math.round(mean * 1.25), terms);
  return [
    about('Venom Dart', paid(1, 1) / 2, { poison: Math.round(paid(1, 1) / 4), turns: 2, cost: 1 }),
    about('Thunderclap', paid(2, 0.84), { stun: 50, cost: 2, element: 'storm' }),
    about('Sun Lance', paid(2, 0.95), { cost: 2, pierce: 1, element: 'fire' }),
    about('Frost Knives', paid(2, 1) / 3, { cost: 2, hits: 3, element: 'ice' }),
    about('Leech Fang', paid(1, 1), { cost: 1, uses: 1, lifesteal: 75 }),
    about('Shield Bash', free, { shield: 35, isShare: true, turns: 1, cooldown: 2 }),
    about('War Cry', free, { power: 50, isShare: true, turns: 1, cooldown: 2 }),
    about('Wild Hammer', paid(2, 1.03) / 0.7, { cost: 2, chance: 70 }),
    about('Black Bomb', pace * 2, { uses: 1 }),
    heal('Elixir', Math.round(hero.hp * 0.25), Math.round(hero.hp * 0.35), 1),
  ];
}

const IMBUED: Record<Element, string> = { fire: 'Flaming', ice: 'Frozen', storm: 'Crackling' };

function scaled(move: ArenaMove, by: number, terms: Terms = {}): ArenaMove {
  const amount = amountOf(move);
  const grown = ({ min, max }: Amount): Amount => ({
    min: Math.max(1, Math.round(min * by)),
    max: Math.round(max * by),
  });
  return withTerms(move, terms, amount && by !== 1 ? grown(amount) : amount);
}

/** The ways to improve a move. `by` multiplies the move's amount, on top of `liftOf` the hero. */
function betterTerms(
  move: ArenaMove,
  element: Element,
): { word: string; boon?: string; by?: number; terms?: Terms }[] {
  const { crit = 0, hits = 1, chance, uses, pierce } = termsOf(move);
  const isBlow = move.kind === 'damage';
  return [
    amountOf(move) && { word: 'Stronger', by: 1.15 },
    move.cost > 2 && { word: 'Swifter', terms: { cost: move.cost - 1 } },
    isBlow && crit < 50 && { word: 'Keener', by: 0.92, terms: { crit: crit + 25 } },
    isBlow && !pierce && !isFree(move) && { word: 'Piercing', by: 1, terms: { pierce: 1 } },
    isBlow &&
      hits < 3 && {
        word: hits === 1 ? 'Double' : 'Triple',
        boon: 'More hits',
        by: hits === 1 ? 0.59 : 0.77,
        terms: { hits: hits + 1 },
      },
    isBlow && !move.element && { word: IMBUED[element], boon: 'An element', by: 0.95, terms: { element } },
    chance && { word: 'Surer', terms: { chance: Math.min(100, chance + 15) } },
    uses && { word: 'One more', terms: { uses: uses + 1 } },
  ].filter((each) => typeof each === 'object');
}

function isFit(hero: ArenaFighter): boolean {
  const states = hero.moves
    .map(termsOf)
    .reduce(
      (product, { uses = 0, cooldown = 0, turns = 0 }) =>
        product * (uses + 1) * (Math.max(cooldown, turns) + 1),
      1,
    );
  // A free blow that beat every paid one would leave nothing to choose in a fight.
  const isPayingWorthIt = hero.moves.some(
    (move) => move.cost > 0 && meanDamageOf(move) >= freeDamageOf(hero),
  );
  return states <= MOST_STATES && isPayingWorthIt && flawsOf(hero).length === 0;
}

function moveRewards(hero: ArenaFighter, { isRich }: RewardTerms): OfferedReward[] {
  const { moves } = hero;
  const places = moves.length < MOST.moves ? [moves.length] : [...moves.keys()].slice(FIRST_MOVES);
  return newMoves(hero)
    .map((move) => scaled(move, isRich ? RICHER : 1))
    .filter(({ name }) => !moves.some((move) => move.name === name))
    .flatMap((move) =>
      places.map((at) => ({
        kind: 'move',
        title: move.name,
        detail: describeTerms(move, hero),
        before: moves[at] ? `In place of ${moves[at].name}` : '',
        move: at,
        boon: move.name,
        hero: { ...hero, moves: moves.toSpliced(at, 1, move) },
      })),
    );
}

/** A plain paid blow that a later one beats for its cost is no longer made, so a better term on it would be no reward. */
function isOutgrown(hero: ArenaFighter, move: ArenaMove): boolean {
  const isPlain = move.kind === 'damage' && move.cost > 0 && !move.uses && !move.effect;
  return isPlain && bestPaceOf(hero) > 1.08 * paceOf(hero, move);
}

const termRewards = (hero: ArenaFighter, { isRich, element }: RewardTerms): OfferedReward[] =>
  hero.moves.flatMap((old, at) =>
    (isOutgrown(hero, old) ? [] : betterTerms(old, element)).map(({ word, boon = word, by, terms }) => {
      const growth = by === undefined ? 1 : by * liftOf(hero);
      const move = scaled(old, growth * (isRich ? RICHER : 1), terms);
      return {
        kind: 'term',
        title: `${word} ${old.name}`,
        detail: describeTerms(move, hero),
        before: `In place of ${describeTerms(old, hero)}`,
        move: at,
        boon,
        hero: { ...hero, moves: hero.moves.with(at, move) },
      };
    }),
  );

function bodyRewards(hero: ArenaFighter, { isRich, mostArmor }: RewardTerms): OfferedReward[] {
  const { hp, energy, armor = 0 } = hero;
  const reward = (
    title: string,
    boon: string,
    detail: string,
    before: string,
    change: Partial<ArenaFighter>,
  ): OfferedReward => {
    const extra = isRich ? RICHER_HEALTH : 0;
    const grown = { ...hero, ...change };
    const more = grown.hp + extra - hp;
    return {
      kind: 'body',
      title,
      detail: [detail, more > 0 && `${more} more health`].filter(Boolean).join(', and '),
      before,
      move: null,
      boon,
      hero: { ...grown, hp: hp + more },
    };
  };
  return [
    reward('A stouter heart', 'health', '', `You have ${hp}`, { hp: hp + 4 }),
    ...(armor < mostArmor
      ? [reward('Thicker armor', 'armor', '1 more armor', `You have ${armor}`, { armor: armor + 1 })]
      : []),
    ...(energy < MOST_ENERGY
      ? [
          reward('Deeper reserves', 'energy', '1 more energy', `You can hold ${energy}`, {
            energy: energy + 1,
            hp: hp + 2,
          }),
        ]
      : []),
  ];
}

/** A new move for a hero who has five, in place of each that they could do without. Any other reward has no swaps. */
export function swapsOf(hero: ArenaFighter, offered: OfferedReward): OfferedReward[] {
  const gained = offered.hero.moves[offered.move ?? -1];
  if (offered.kind !== 'move' || !gained || hero.moves.length < MOST.moves) return [];
  return hero.moves
    .map(({ name }, at) => ({
      ...offered,
      before: `In place of ${name}`,
      move: at,
      hero: { ...hero, moves: hero.moves.with(at, gained) },
    }))
    .filter((swap) => isFit(swap.hero));
}

/** Each kind of reward that the hero can take, shuffled. */
export const rewardsFor = (hero: ArenaFighter, terms: RewardTerms, draws: Draws): OfferedReward[][] =>
  [moveRewards, termRewards, bodyRewards]
    .map((kind) => draws.shuffled(kind(hero, terms)).filter((reward) => isFit(reward.hero)))
    .filter(({ length }) => length > 0);
