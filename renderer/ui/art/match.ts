import { itemAt } from '#engine/basics';
import { ABILITIES, HUES, MISSILES, PORTRAITS, STRANGERS, WEAPONS, type IconName } from './catalogue';

const wordsOf = (entry: string | { words: string }): string =>
  typeof entry === 'string' ? entry : entry.words;

/** Long keywords match inside a word ("Fireball"); short ones only whole, so that a pirate is no rat. */
export function match<Name extends string>(
  icons: Record<Name, string | { words: string }>,
  name: string,
  shortest: number,
): Name | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/\P{L}+/u);
  const fits = (keyword: string): boolean =>
    words.some((word) =>
      keyword.length >= shortest
        ? word.startsWith(keyword) || word.endsWith(keyword)
        : word === keyword || word === `${keyword}s`,
    );
  for (const icon in icons) if (wordsOf(icons[icon]).split(' ').some(fits)) return icon;
  return undefined;
}

export const hashOf = (name: string): number =>
  Array.from(name).reduce((hash, letter) => (hash * 31 + Number(letter.codePointAt(0))) >>> 0, 7);

export const portraitOf = (name: string): IconName =>
  match(PORTRAITS, name, 5) ?? itemAt(STRANGERS, hashOf(name) % STRANGERS.length);

/** Steps of this many degrees spread any number of hues evenly. */
const GOLDEN_ANGLE = 137.508;

export const hueOf = (name: string): number => Math.round((hashOf(name.toLowerCase()) * GOLDEN_ANGLE) % 360);

/** A portrait's hue for each of a cast: the fighter's own, unless an earlier fighter has one like it. */
export function huesOf(looks: readonly string[]): number[] {
  const hues: number[] = [];
  for (const look of looks) {
    // Those before cannot rule out the whole wheel, so a free hue is always found.
    const leastGap = Math.min(60, 150 / hues.length);
    let hue = HUES[match(ABILITIES, look, 5) ?? portraitOf(look)] ?? hueOf(look);
    while (hues.some((other) => 180 - Math.abs(180 - Math.abs(other - hue)) < leastGap))
      hue = (hue + GOLDEN_ANGLE) % 360;
    hues.push(hue);
  }
  return hues;
}

export const abilityIconOf = (name: string, otherwise: IconName): IconName =>
  match(ABILITIES, name, 3) ?? match(WEAPONS, name, 3) ?? otherwise;

const SHOTS: Partial<Record<IconName, IconName>> = MISSILES;

export const missileOf = (icon: IconName): IconName => SHOTS[icon] ?? icon;

export const isThrown = (icon: IconName): boolean => icon in ABILITIES || icon === 'magic-swirl';
