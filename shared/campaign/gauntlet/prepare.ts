import { hashedFraction } from '../../battle/dice';
import { itemAt } from '../../basics/item-at';
import { TableMemory } from '../../odds/memory';
import type { SolveOptions } from '../../odds/table';
import { HEROES } from '../ladder/fighters';
import { blow } from '../../games/arena/rules/moves';
import type { Arena, Cast, ArenaFighter } from '../../games/arena/rules/scenario';
import { isExact, tableFor } from '../../games/arena/solver/solution';
import { winIn } from '../../games/arena/solver/study';
import { drawsFrom, type Draws } from './draws';
import { FOE_KINDS, type FoeKind } from './foes';
import { FIRST_MOVES, rewardsFor, type Reward } from './rewards';

/** One fight, as it would be with each reward. The first fight has one option, with no reward. */
export interface PreparedFight {
  readonly trick: string;
  readonly options: readonly {
    readonly reward: Reward | null;
    readonly scenario: Cast;
    readonly win: number;
  }[];
}

/** One point of health can be worth more than this. Another foe of the kind is then tried. */
const CLOSE_ENOUGH = 0.035;
const MOST_TRIES = 6;
/** The foe's health that the search starts from. */
const AMPLE_HEALTH = 64;
/** A foe who needs more would make a long, dull fight, and is given a blow that pierces, harder each time, instead. */
const MOST_HEALTH = 80;

const arenaOf = (location: string, hero: ArenaFighter, foe: ArenaFighter): Arena => ({
  game: 'arena',
  location,
  fighters: [hero, foe],
});

/**
 * The hero's chance by the foe's health. One table has it for every health up to its own, unless the foe can heal:
 * their starting health is then also their limit, and the table only tells where to look.
 */
function chancesAgainst(hero: ArenaFighter, foe: ArenaFighter, options: SolveOptions): number[] {
  const table = tableFor(arenaOf('', hero, foe), options);
  const exact = table.ok && table.value;
  if (!exact || !isExact(exact)) throw new RangeError('This fight is too large to solve.');
  return Array.from({ length: foe.hp }, (_, at) => winIn(exact, at + 1));
}

/** The health at which the best of the heroes comes closest to the aim, and each one's chance there. */
function tune(
  heroes: readonly ArenaFighter[],
  foe: ArenaFighter,
  aim: number,
  options: SolveOptions,
): { hp: number; wins: number[] } {
  const winsUpTo = (hp: number): { hp: number; wins: number[] }[] => {
    const chances = heroes.map((hero) => chancesAgainst(hero, { ...foe, hp }, options));
    return Array.from({ length: hp }, (_, at) => ({
      hp: at + 1,
      wins: chances.map((each) => itemAt(each, at)),
    }));
  };
  const lead = ({ wins }: { wins: number[] }): number => Math.max(...wins) - aim;
  const closest = <T extends { wins: number[] }>(all: T[]): T =>
    all.reduce((best, each) => (Math.abs(lead(each)) < Math.abs(lead(best)) ? each : best));

  let all = winsUpTo(foe.hp);
  if (lead(itemAt(all, all.length - 1)) > 0) all = winsUpTo(MOST_HEALTH + 1);
  const last = itemAt(all, all.length - 1);
  const guess = lead(last) > 0 ? last : closest(all);
  if (guess.hp > MOST_HEALTH || !foe.moves.some(({ kind, lifesteal }) => kind === 'heal' || lifesteal))
    return guess;

  // A lower limit never helps the foe, so the true health is the guess or more.
  const exactly = (hp: number): typeof guess => itemAt(winsUpTo(hp), hp - 1);
  const tried = [exactly(guess.hp)];
  while (lead(itemAt(tried, 0)) > CLOSE_ENOUGH / 2) tried.unshift(exactly(itemAt(tried, 0).hp + 1));
  return closest(tried);
}

/** No kind comes twice in a run. */
function kindFor(seed: number, fight: number): FoeKind {
  const shuffled = FOE_KINDS.map((kind, at) => ({ kind, draw: hashedFraction(seed, at) })).sort(
    (a, b) => a.draw - b.draw,
  );
  return itemAt(shuffled, fight).kind;
}

function firstHero(draws: Draws): ArenaFighter {
  const { name, hp, energy, portrait, moves } = draws.oneOf(HEROES);
  return { name, hp, energy, portrait, moves: moves.slice(0, FIRST_MOVES) };
}

/** Fights count from 0. With the best reward, perfect play has about the chance `aim`. The hero is the first fighter. */
export function prepareFight(
  seed: number,
  fight: number,
  aim: number,
  previous: Cast | undefined,
): PreparedFight {
  const draws = drawsFrom(Math.floor(hashedFraction(seed, 100 + fight) * 2 ** 32));
  const kind = kindFor(seed, fight);
  const [name, place] = draws.oneOf(kind.guises);
  const rewards = previous ? rewardsFor(previous.fighters[0], fight, draws) : [{ hero: firstHero(draws) }];
  const heroes = rewards.map(({ hero }) => hero);
  const options = { tables: new TableMemory() };

  const tries: { foe: ArenaFighter; wins: number[]; miss: number }[] = [];
  for (let fury = 0; tries.length < MOST_TRIES && tries.every(({ miss }) => miss > CLOSE_ENOUGH);) {
    const light = draws.between(2, 3) + Math.floor(fight * 0.7);
    const built = kind.build(light, draws.between(14, 18) + 2 * fight);
    const thrust =
      fury > 0 ? [blow('Thrust', light + fury, light + fury + 4, { cooldown: 2, pierce: 1 })] : [];
    const foe = { name, hp: AMPLE_HEALTH, ...built, moves: [...built.moves, ...thrust] };
    const { hp, wins } = tune(heroes, foe, aim, options);
    if (hp > MOST_HEALTH) fury += 3;
    else tries.push({ foe: { ...foe, hp }, wins, miss: Math.abs(Math.max(...wins) - aim) });
  }
  const { foe, wins } = tries.reduce((best, each) => (each.miss < best.miss ? each : best));

  return {
    trick:
      kind.trick +
      (foe.moves.some((move) => move.name === 'Thrust') ? ' This one has learnt a piercing Thrust too.' : ''),
    options: rewards.map(({ hero, ...reward }, at) => ({
      reward: 'kind' in reward ? reward : null,
      scenario: arenaOf(place, hero, foe),
      win: itemAt(wins, at),
    })),
  };
}
