/** Silhouettes, as SVG paths on a stage of 1200 by 600 that is filled to its bottom edge. */

export const WIDTH = 1200;
export const HEIGHT = 600;

/** From 0 to 1, and always the same for the same number, so that a place looks the same at each visit. */
export const scatter = (seed: number): number => Math.abs(Math.sin(seed * 127.1 + 3.7) * 43758.5) % 1;

const path = (parts: TemplateStringsArray, ...values: number[]): string =>
  String.raw({ raw: parts }, ...values.map(Math.round));

const ground = (y: number): string => path`M0 ${y}H${WIDTH}V${HEIGHT}H0Z`;

/** One shape about every `gap`, each given its place and a size from 0 to 1. */
const row = (gap: number, seed: number, draw: (x: number, size: number) => string): string =>
  Array.from({ length: Math.ceil(WIDTH / gap) + 1 }, (_, at) =>
    draw((at + scatter(seed + at * 3) * 0.6 - 0.3) * gap, scatter(seed * 7 + at)),
  ).join('');

const evenly = (gap: number, draw: (x: number) => string): string =>
  Array.from({ length: Math.ceil(WIDTH / gap) + 1 }, (_, at) => draw(at * gap)).join('');

const box = (x: number, y: number, width: number, height: number): string =>
  path`M${x} ${y}h${width}v${height}h${-width}Z`;
const peak = (x: number, y: number, half: number, height: number): string =>
  path`M${x - half} ${y}l${half} ${-height}l${half} ${height}Z`;
const dome = (x: number, y: number, half: number, height: number): string =>
  path`M${x - half} ${y}q${half} ${-2 * height} ${2 * half} 0Z`;

export const mountains = (y: number, height: number): string =>
  ground(y) + row(130, y, (x, size) => peak(x, y + 1, 130 + size * 70, height * (0.4 + size * 0.6)));

export const hills = (y: number, height: number): string =>
  ground(y) + row(260, y, (x, size) => dome(x, y + 1, 260, height * (0.4 + size * 0.6)));

export const waves = (y: number, gap: number): string =>
  ground(y) +
  evenly(
    gap,
    (x) =>
      path`M${x} ${y + 1}q${gap * 0.4} 0 ${gap / 2} ${-gap / 6}q${gap * 0.1} ${gap / 6} ${gap / 2} ${gap / 6}Z`,
  );

export const pines = (y: number, height: number, gap: number): string =>
  ground(y) +
  row(gap, y, (x, size) => {
    const tall = height * (0.55 + size * 0.45);
    return [0, 1, 2]
      .map((tier) => peak(x, y + 1 - tier * tall * 0.25, tall * (0.26 - tier * 0.055), tall * 0.5))
      .join('');
  });

export const reeds = (y: number): string =>
  ground(y) + row(17, y, (x, size) => peak(x, y + 1, 2.5, 8 + size * size * 50));

const battlements = (x: number, y: number, width: number): string =>
  Array.from({ length: Math.floor(width / 26) + 1 }, (_, at) => box(x + at * 26, y - 13, 14, 14)).join('');

export const castle = (y: number): string =>
  ground(y - 50) +
  battlements(0, y - 50, WIDTH) +
  [150, 500, 640, 1010]
    .map((x, at) => box(x, y - 150 - (at % 2) * 30, 66, 150) + peak(x + 33, y - 149 - (at % 2) * 30, 46, 66))
    .join('');

export const arches = (y: number, gap: number): string =>
  ground(y) +
  evenly(
    gap,
    (x) =>
      box(x - gap / 12, 0, gap / 6, y + 1) +
      path`M${x} 0h${gap}v${y * 0.75}q0 ${-y * 0.45} ${-gap / 2} ${-y * 0.55}q${-gap / 2} ${y * 0.1} ${-gap / 2} ${y * 0.55}Z`,
  );

export const graves = (y: number): string =>
  ground(y) +
  row(85, y, (x, size) =>
    size > 0.55
      ? box(x - 5, y - 70 * size, 10, 71 * size) + box(x - 20, y - 54 * size, 40, 9)
      : box(x - 16, y - 30, 32, 31) + dome(x, y - 29, 16, 13),
  );

export const windmill = (y: number): string =>
  path`M562 ${y}l16 -120l22 -24l22 24l16 120Z` +
  [0.5, 2.07, 3.64, 5.21]
    .map(
      (turn) =>
        path`M600 ${y - 118}l${Math.cos(turn) * 105} ${Math.sin(turn) * 105}L${600 + Math.cos(turn + 0.26) * 108} ${y - 118 + Math.sin(turn + 0.26) * 108}Z`,
    )
    .join('');

export const ship = (y: number): string =>
  path`M505 ${y - 32}h200l-34 34h-140Z` +
  [555, 610, 660]
    .map(
      (x, at) =>
        box(x - 2, y - 150 + (at % 2 ? -20 : 10), 4, 140) +
        path`M${x - 22} ${y - 125 - (at % 2) * 28}h44q12 40 0 ${80 + (at % 2) * 28}h-44q12 -40 0 -80Z`,
    )
    .join('');

export const volcano = (y: number): string =>
  path`M330 ${y}q170 -60 232 -185l22 10l18 -8l20 9l18 -11q62 125 232 185Z`;

export const pyramids = (y: number): string =>
  peak(560, y, 170, 165) + peak(760, y, 110, 100) + peak(130, y, 80, 70);

export const towers = (y: number, height: number): string =>
  ground(y) +
  row(
    62,
    y,
    (x, size) =>
      box(x, y - height * size - 14, 44, height * size + 15) + box(x + 20, y - height * size - 40, 3, 27),
  );
