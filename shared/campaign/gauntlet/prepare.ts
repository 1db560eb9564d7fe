/**
 * Makes the foes of one fight, and prices its rewards.
 *
 * A foe is sized against the par: the hero as they would be had they always met the harder foe and taken the best
 * reward. So foes follow from the seed and the hero alone, and every reward that the player takes is felt.
 */

import { itemAt } from '../../basics/item-at';
import type { Arena, Cast, ArenaFighter } from '../../games/arena/rules/scenario';
import { BOSS_KINDS } from './bosses';
import { drawsFrom } from './draws';
import { ELEMENTS, FOE_KINDS, type Element } from './foes';
import { rewardsFor, type Reward } from './rewards';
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

/** One foe, and the fight as it would be with each reward. The first fight has one option, with no reward. */
export interface Path {
  readonly trick: string;
  readonly isHard: boolean;
  readonly options: readonly {
    readonly reward: Reward | null;
    readonly scenario: Cast;
    readonly win: number;
  }[];
}

export interface PreparedFight {
  readonly paths: readonly Path[];
  /** The par with its reward, against the harder foe. */
  readonly par: Cast;
}

/** One of the two foes of a fight. */
export interface Place {
  readonly seed: string;
  /** Fights count from 0. */
  readonly step: number;
  readonly isHard: boolean;
}

/** No kind comes twice in a run. */
function foeAt({ seed, step, isHard }: Place): {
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
  const design: FoeDesign = (fury) => ({
    name,
    hp: 60 + 10 * step,
    ...build(Math.round(light * fury), Math.round(heavy * fury)),
    takes,
  });
  return { trick, location, weakness, design };
}

function offersAt(place: Place, hero: ArenaFighter): { hero: ArenaFighter; reward: Reward | null }[] {
  const { seed, step, isHard } = place;
  if (step === 0) return [{ hero, reward: null }];
  const spoils = { isRich: isHard, element: foeAt(place).weakness };
  const rewards = rewardsFor(hero, spoils, drawsFrom(`${seed} rewards ${step} ${isHard}`));
  return rewards.map(({ hero: grown, ...reward }) => ({ hero: grown, reward }));
}

/** The par with its best reward, against the foe as sized to that. */
export const parAt = (place: Place, par: ArenaFighter, sizer: FoeSizer): Arena =>
  sizer.size(
    offersAt(place, par).map(({ hero }) => hero),
    foeAt(place).design,
    itemAt(FIGHTS, place.step)[place.isHard ? 'hard' : 'easy'],
  );

export function pathAt(place: Place, hero: ArenaFighter, foe: ArenaFighter, sizer: FoeSizer): Path {
  const { trick, location } = foeAt(place);
  const options = offersAt(place, hero).map(({ hero: grown, reward }) => ({
    reward,
    scenario: arenaOf(grown, foe, location),
    win: sizer.chanceOf(grown, foe),
  }));
  return { trick, isHard: place.isHard, options };
}

/** Both heroes are as they stand before this fight's reward. */
export function prepareFight(
  seed: string,
  step: number,
  hero: ArenaFighter,
  par: ArenaFighter,
): PreparedFight {
  const sizer = new FoeSizer();
  const sized = (step === 0 ? [false] : [false, true]).map((isHard) => {
    const place = { seed, step, isHard };
    return { place, par: parAt(place, par, sizer) };
  });
  return {
    paths: sized.map((each) => pathAt(each.place, hero, each.par.fighters[1], sizer)),
    par: itemAt(sized, sized.length - 1).par,
  };
}
