import { forBoth, type Pair } from '../../../basics/sides';
import { itemAt } from '../../../basics/item-at';
import type { CastRules } from '../../game';
import type { Arena, Cast } from './scenario';

export const pairFrom = (cast: Cast, places: Pair<number>): Arena => ({
  ...cast,
  fighters: forBoth((side) => itemAt(cast.fighters, places[side])),
});

export const castRules: CastRules<Cast> = {
  fighters: ({ fighters }) => fighters,
  pair: pairFrom,
  stillLists(now, { location, fighters }) {
    const listed = new Set(now.fighters.map((fighter) => JSON.stringify(fighter)));
    return now.location === location && fighters.every((fighter) => listed.has(JSON.stringify(fighter)));
  },
};
