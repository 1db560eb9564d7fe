/** The one table of a fighter's traits. Reading, checking, writing, describing and the editor's controls all come from it. */

import { LIMITS } from '../../../basics/limits';
import { keysOf } from '../../../basics/records';
import { MOST, type Pool, type Term } from './terms';

/** How much of each blow of an element a fighter takes, out of 100. */
export interface Affinity {
  readonly element: string;
  readonly share: number;
}

export interface Trait extends Pick<Term, 'label' | 'about' | 'bounds' | 'start'> {
  /** `elements` is a list of words, each with a percentage. */
  readonly unit: 'number' | 'percent' | 'elements';
  /** `text` is the value as a file has it. */
  readonly words: (text: string, pool: Pool) => string;
}

/** The traits, in the order in which a file lists them. */
const TABLE = {
  energy: {
    label: 'Most energy',
    about: 'Starts empty, and grows with each free move',
    unit: 'number',
    bounds: [0, MOST.energy],
    start: 3,
    words: (most) => `up to ${most} energy`,
  },
  mana: {
    label: 'Mana',
    about: 'In place of energy: a pool that starts full',
    unit: 'number',
    bounds: [1, MOST.mana],
    start: 60,
    words: (mana) => `${mana} mana`,
  },
  regen: {
    label: 'Regen',
    about: 'The energy or mana that a free move gains',
    unit: 'number',
    bounds: [0, MOST.mana],
    start: 2,
    words: (gain, pool) => `a free move gains ${gain} ${pool}`,
  },
  armor: {
    label: 'Armor',
    about: 'Each blow that they take deals this much less',
    unit: 'number',
    bounds: [0, LIMITS.number],
    start: 2,
    words: (armor) => `${armor} armor`,
  },
  speed: {
    label: 'Speed',
    about: 'The faster fighter begins',
    unit: 'number',
    bounds: [0, LIMITS.number],
    start: 5,
    words: (speed) => `speed ${speed}`,
  },
  dodge: {
    label: 'Dodge',
    about: 'The foe’s blows miss more often',
    unit: 'percent',
    bounds: [1, 75],
    start: 20,
    words: (chance) => `dodges ${chance}`,
  },
  takes: {
    label: 'Takes',
    about: 'More or less from the blows of an element',
    unit: 'elements',
    bounds: [10, 400],
    start: 'fire: 200%',
    words: (list) => `takes ${list.replaceAll(':', '')}`,
  },
} as const satisfies Record<string, Trait>;

export type TraitKey = keyof typeof TABLE;

/** The traits that a fighter has. */
export interface Traits extends Partial<Record<Exclude<TraitKey, 'takes'>, number>> {
  takes?: readonly Affinity[];
}

export const TRAITS: Readonly<Record<TraitKey, Trait>> = TABLE;
export const TRAIT_KEYS = keysOf(TRAITS);

/** A trait's value as a file has it, without the braces of a list. */
export function textOfTrait(key: TraitKey, traits: Traits): string {
  const value = key === 'energy' && traits.mana ? undefined : traits[key];
  if (typeof value === 'object') return value.map(({ element, share }) => `${element}: ${share}%`).join(', ');
  return value === undefined ? '' : `${value}${TRAITS[key].unit === 'percent' ? '%' : ''}`;
}

export const poolOf = ({ mana }: Traits): Pool => (mana ? 'mana' : 'energy');
export const poolSizeOf = ({ mana, energy = 0 }: Traits): number => mana ?? energy;
export const regenOf = ({ regen, mana }: Traits): number => regen ?? (mana ? 0 : 1);

/** Mana that never returns limits a move as uses do. */
export const isManaFinite = (traits: Traits): boolean => traits.mana !== undefined && regenOf(traits) === 0;

export const isSameElement = (one: string, other: string): boolean =>
  one.toLowerCase() === other.toLowerCase();

export const shareTaken = ({ takes }: Traits, element: string | undefined): number =>
  (element && takes?.find((each) => isSameElement(each.element, element))?.share) || 100;
