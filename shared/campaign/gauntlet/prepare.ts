/**
 * Makes the foes of one fight, and prices its rewards.
 *
 * A foe is sized against the par: the hero as they would be had they always met the harder foe and taken the best
 * reward. So foes follow from the seed and the hero alone, and every reward that the player takes is felt.
 */

import { itemAt } from '../../basics/item-at';
import type { Arena, Cast, ArenaFighter } from '../../games/arena/rules/scenario';
import { HEROES } from '../ladder/fighters';
import { BOSS_KINDS } from './bosses';
import { drawsFrom } from './draws';
import { ELEMENTS, FOE_KINDS, type Element } from './foes';
import { rewardsFor, swapsOf, type OfferedReward, type Reward } from './rewards';
import { arenaOf, FoeSizer, type FoeDesign } from './sizing';

/** For each fight, the par's chance against the harder foe and against the easier. The first fight has one foe. */
export const FIGHTS: readonly { readonly hard: number; readonly easy: number; readonly isBoss?: true }[] = [
  { hard: 0.9, easy: 0.9 },
  { hard: 0.82, easy: 0.93 },
  { hard: 0.82, easy: 0.92 },
  { hard: 0.76, easy: 0.87, isBoss: true },
  { hard: 0.82, easy: 0.93 },
  { hard: 0.8, easy: 0.92 },
  { hard: 0.7, easy: 0.82, isBoss: true },
];

/** The fight as it would be with one reward. The first fight has one option, with no reward. */
interface PricedReward {
  readonly reward: Reward | null;
  readonly scenario: Cast;
  readonly win: number;
}

export interface Option extends PricedReward {
  /** For a hero who has five moves already: the same reward in place of each that they could give up. */
  readonly swaps?: readonly PricedReward[];
}

export interface FoeOffer {
  readonly trick: string;
  readonly isHard: boolean;
  readonly options: readonly Option[];
}

/** The par with its best reward, against each of a fight's foes. The harder is the last. */
export type SizedFight = readonly Cast[];

export interface PreparedFight {
  readonly paths: readonly FoeOffer[];
  /** The par with its reward, against the harder foe. */
  readonly par: Cast;
}

/** Rewards are drawn again, a few times, until the best and the worst differ by this much. */
const LEAST_SPREAD = 0.05;
const MOST_DRAWS = 3;

/** One of the two foes of a fight. */
export interface FoeSlot {
  readonly seed: string;
  readonly heroId: string;
  /** Fights count from 0. */
  readonly step: number;
  readonly isHard: boolean;
}

/** The foe that a seed puts in this slot. No kind of foe comes twice in a run. */
function foeAt({ seed, step, isHard }: FoeSlot): {
  trick: string;
  location: string;
  weakness: Element;
  design: FoeDesign;
} {
  const { isBoss } = itemAt(FIGHTS, step);
  const earlier = FIGHTS.slice(0, step).filter((fight) => fight.isBoss === isBoss).length;
  const order = Math.max(0, 2 * earlier + Number(isHard) - (isBoss ? 0 : 1));
  const { guises, trick, build } = itemAt(drawsFrom(seed).shuffled(isBoss ? BOSS_KINDS : FOE_KINDS), order);
  const draws = drawsFrom(`${seed} foe ${step} ${isHard}`);
  const [name, location, weakness] = draws.oneOf(guises);
  const resisted = itemAt(ELEMENTS, (ELEMENTS.indexOf(weakness) + 1) % ELEMENTS.length);
  const takes = [
    { element: weakness, share: 125 },
    { element: resisted, share: 75 },
  ];
  const light = draws.between(5, 6) + 0.6 * step;
  const heavy = draws.between(17, 19) + 1.6 * step;
  const design: FoeDesign = (strength) => ({
    name,
    hp: 60 + 10 * step,
    ...build(Math.round(light * strength), Math.round(heavy * strength)),
    takes,
  });
  return { trick, location, weakness, design };
}

/** The rewards of each kind, in the order in which they are drawn. */
function rewardsAt(slot: FoeSlot, hero: ArenaFighter): OfferedReward[][] {
  const { seed, heroId, step, isHard } = slot;
  const mostArmor = HEROES.find(({ id }) => id === heroId)?.mostArmor ?? 0;
  const terms = { isRich: isHard, element: foeAt(slot).weakness, mostArmor };
  return step === 0 ? [] : rewardsFor(hero, terms, drawsFrom(`${seed} rewards ${step} ${isHard}`));
}

/** The par with its best reward, against the foe as sized to that. */
export function parAt(slot: FoeSlot, par: ArenaFighter, sizer: FoeSizer): Arena {
  const heroes = rewardsAt(slot, par).flatMap((drawn) => {
    const swaps = swapsOf(par, itemAt(drawn, 0));
    return (swaps.length > 0 ? swaps : drawn.slice(0, 1)).map(({ hero }) => hero);
  });
  const aim = itemAt(FIGHTS, slot.step)[slot.isHard ? 'hard' : 'easy'];
  return sizer.size(heroes.length > 0 ? heroes : [par], foeAt(slot).design, aim);
}

export function pathAt(slot: FoeSlot, hero: ArenaFighter, foe: ArenaFighter, sizer: FoeSizer): FoeOffer {
  const { trick, location } = foeAt(slot);
  const fightOf = (grown: ArenaFighter, reward: Reward | null): PricedReward => ({
    reward,
    scenario: arenaOf(grown, foe, location),
    win: sizer.chanceOf(grown, foe),
  });
  function priced(offered: OfferedReward): Option {
    const price = ({ hero: grown, ...reward }: OfferedReward): PricedReward => fightOf(grown, reward);
    const swaps = swapsOf(hero, offered).map(price);
    return swaps.length > 0
      ? { ...swaps.reduce((best, each) => (each.win > best.win ? each : best)), swaps }
      : price(offered);
  }

  const kinds = rewardsAt(slot, hero);
  const options = kinds.map((drawn) => priced(itemAt(drawn, 0)));
  const most = Math.max(...options.map(({ win }) => win));
  for (let draw = 1; draw < MOST_DRAWS; draw++)
    for (const [at, { [draw]: other }] of kinds.entries()) {
      // The best stays, since the foe was sized to it.
      if (!other || itemAt(options, at).win === most || options.some(({ win }) => most - win >= LEAST_SPREAD))
        continue;
      const option = priced(other);
      if (option.win < itemAt(options, at).win) options[at] = option;
    }
  return { trick, isHard: slot.isHard, options: options.length > 0 ? options : [fightOf(hero, null)] };
}

type FightSlot = Omit<FoeSlot, 'isHard'>;

/**
 * Sizes a fight's foes, which is slow and does not depend on the player's choices. `par` is as it stands before this
 * fight's reward.
 */
export function sizeFight(slot: FightSlot, par: ArenaFighter): SizedFight {
  const sizer = new FoeSizer();
  return (slot.step === 0 ? [false] : [false, true]).map((isHard) => parAt({ ...slot, isHard }, par, sizer));
}

export function priceFight(slot: FightSlot, hero: ArenaFighter, sized: SizedFight): PreparedFight {
  const sizer = new FoeSizer();
  return {
    paths: sized.map(({ fighters }, at) => pathAt({ ...slot, isHard: at > 0 }, hero, fighters[1], sizer)),
    par: itemAt(sized, sized.length - 1),
  };
}
