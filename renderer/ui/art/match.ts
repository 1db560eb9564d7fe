import { itemAt } from '#engine/basics';
import { ABILITIES, MISSILES, PORTRAITS, STRANGERS, WEAPONS, type IconName } from './catalogue';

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

/** Names that differ by a letter get hues far apart, by the golden angle. */
export const hueOf = (name: string): number => Math.round((hashOf(name.toLowerCase()) * 137.508) % 360);

export const abilityIconOf = (name: string, otherwise: IconName): IconName =>
  match(ABILITIES, name, 3) ?? match(WEAPONS, name, 3) ?? otherwise;

const SHOTS: Partial<Record<IconName, IconName>> = MISSILES;

export const missileOf = (icon: IconName): IconName => SHOTS[icon] ?? icon;

export const isThrown = (icon: IconName): boolean => icon in ABILITIES || icon === 'magic-swirl';
