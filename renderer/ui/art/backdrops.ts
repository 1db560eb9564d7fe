import { hashOf, match } from './match';
import * as draw from './scenery';

export interface Backdrop {
  /** The words, in a location or a name, that choose this backdrop. */
  readonly words: string;
  /** The sky's colours, from its top to the horizon. */
  readonly sky: readonly [string, string, string];
  /** The sun, moon or fire that lights it. */
  readonly light: { readonly colour: string; readonly y: number; readonly radius: number };
  /** Silhouettes from far to near. Each is darker than the last. */
  readonly layers: () => string[];
}

export const BACKDROPS = {
  mill: {
    words: 'mill marsh swamp bog farm field village witch',
    sky: ['#12143a', '#43356f', '#d98a72'],
    light: { colour: '#ffe8c0', y: 135, radius: 40 },
    layers: () => [draw.mountains(390, 70), draw.windmill(415), draw.pines(430, 85, 48), draw.reeds(490)],
  },
  volcano: {
    words: 'volcano ember lava fire hell dragon demon',
    sky: ['#190a12', '#5a1720', '#f0702c'],
    light: { colour: '#ffb347', y: 232, radius: 30 },
    layers: () => [draw.mountains(400, 110), draw.volcano(415), draw.mountains(445, 60), draw.hills(495, 18)],
  },
  crypt: {
    words: 'crypt grave graveyard tomb cemetery vampire skeleton zombie ghost lich',
    sky: ['#080d18', '#1b3340', '#6fa596'],
    light: { colour: '#e4fff0', y: 135, radius: 46 },
    layers: () => [draw.hills(390, 50), draw.pines(415, 110, 150), draw.graves(445), draw.reeds(495)],
  },
  snow: {
    words: 'snow ice frozen frost mountain pass peak winter hoth',
    sky: ['#0b1836', '#2b5d8c', '#c4e6f2'],
    light: { colour: '#ffffff', y: 130, radius: 34 },
    layers: () => [
      draw.mountains(385, 180),
      draw.mountains(425, 100),
      draw.pines(450, 70, 60),
      draw.hills(495, 22),
    ],
  },
  sea: {
    words: 'sea cove ship bay harbour harbor island beach deck tortuga pirate captain kraken',
    sky: ['#101c40', '#35588a', '#f7b67c'],
    light: { colour: '#ffe3a6', y: 320, radius: 76 },
    layers: () => [draw.waves(385, 40), draw.ship(400), draw.waves(425, 75), draw.hills(485, 24)],
  },
  desert: {
    words: 'desert sand dune temple oasis pyramid mummy tatooine',
    sky: ['#2a1a45', '#a04c5c', '#ffc37a'],
    light: { colour: '#fff0c2', y: 255, radius: 70 },
    layers: () => [draw.hills(400, 30), draw.pyramids(415), draw.hills(440, 34), draw.hills(495, 26)],
  },
  dungeon: {
    words: 'dungeon cellar cave mine hall stair sewer rat spider slime',
    sky: ['#120d10', '#33211c', '#b8763a'],
    light: { colour: '#ffc875', y: 330, radius: 14 },
    layers: () => [draw.arches(400, 150), draw.arches(440, 240), draw.arches(485, 400)],
  },
  space: {
    words: 'space star moon planet station city lab robot alien trooper widget',
    sky: ['#060818', '#241a55', '#3fb4c9'],
    light: { colour: '#c9b8ff', y: 160, radius: 80 },
    layers: () => [draw.towers(400, 150), draw.towers(440, 85), draw.hills(490, 10)],
  },
  forest: {
    words: 'forest wood woods grove jungle endor goblin wolf elf bear troll',
    sky: ['#0a1c24', '#1f5350', '#c8d98a'],
    light: { colour: '#fbffd6', y: 135, radius: 36 },
    layers: () => [draw.hills(380, 60), draw.pines(410, 120, 42), draw.pines(450, 210, 170), draw.reeds(495)],
  },
  castle: {
    words: 'castle gate keep tower fort king knight sir warlord',
    sky: ['#151538', '#5b3a70', '#f0a068'],
    light: { colour: '#ffdfa8', y: 285, radius: 62 },
    layers: () => [draw.mountains(380, 90), draw.castle(440), draw.hills(455, 22), draw.reeds(500)],
  },
} satisfies Record<string, Backdrop>;

export type Place = keyof typeof BACKDROPS;

const ANYWHERE = ['castle', 'forest', 'mill', 'snow', 'desert'] as const;

/** The first clue that names a place decides. If none does, the same clues always give the same place. */
export const placeFor = (clues: readonly string[]): Place =>
  clues.map((clue) => match(BACKDROPS, clue, 5)).find(Boolean) ??
  ANYWHERE[hashOf(clues.join()) % ANYWHERE.length] ??
  ANYWHERE[0];
