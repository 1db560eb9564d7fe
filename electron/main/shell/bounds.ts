import type { Rectangle } from 'electron';

export const LEAST = { width: 900, height: 600 };
const USUAL = { width: 1200, height: 790 };

const overlap = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/**
 * Where the window opens: as it was left, moved and shrunk until it lies wholly on the screen that it overlaps
 * most. The first screen is the main one. Wayland reports every window at 0, 0, which is therefore no place.
 */
export function startingBounds(
  saved: Rectangle | null,
  screens: readonly [Rectangle, ...Rectangle[]],
): Rectangle {
  const [main] = screens;
  const width = Math.max((saved ?? USUAL).width, LEAST.width);
  const height = Math.max((saved ?? USUAL).height, LEAST.height);
  const centre = {
    x: main.x + Math.round((main.width - width) / 2),
    y: main.y + Math.round((main.height - height) / 2),
  };
  const { x, y } = saved && (saved.x !== 0 || saved.y !== 0) ? saved : centre;
  return fitOnScreen({ x, y, width, height }, screens);
}

function fitOnScreen(saved: Rectangle, screens: readonly [Rectangle, ...Rectangle[]]): Rectangle {
  const area = screens.reduce((best, each) => (overlap(saved, each) > overlap(saved, best) ? each : best));
  const width = Math.min(saved.width, area.width);
  const height = Math.min(saved.height, area.height);
  return {
    x: Math.max(area.x, Math.min(saved.x, area.x + area.width - width)),
    y: Math.max(area.y, Math.min(saved.y, area.y + area.height - height)),
    width,
    height,
  };
}
