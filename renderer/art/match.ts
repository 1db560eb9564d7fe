import { ABILITIES, MISSILES, PORTRAITS, STRANGERS, WEAPONS, type IconName } from './catalogue';

/** Long keywords match inside a word ("Fireball"); short ones only whole, so that a pirate is no rat. */
export function match<Name extends string>(
  icons: Record<Name, string>,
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
  return (Object.keys(icons) as Name[]).find((icon) => icons[icon].split(' ').some(fits));
}

export const hashOf = (name: string): number =>
  Array.from(name).reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) >>> 0, 7);

export const portraitOf = (name: string): IconName =>
  match(PORTRAITS, name, 5) ?? STRANGERS[hashOf(name) % STRANGERS.length] ?? STRANGERS[0];

export const abilityIconOf = (name: string, otherwise: IconName): IconName =>
  match(ABILITIES, name, 3) ?? match(WEAPONS, name, 3) ?? otherwise;

export const missileOf = (icon: IconName): IconName =>
  (MISSILES as Partial<Record<IconName, IconName>>)[icon] ?? icon;

export const isThrown = (icon: IconName): boolean => icon in ABILITIES || icon === 'magic-swirl';
