import type { Rectangle } from 'electron';

const overlap = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** Moves and shrinks a remembered window until it lies wholly on the screen that it overlaps most. */
export function fitOnScreen(saved: Rectangle, screens: readonly [Rectangle, ...Rectangle[]]): Rectangle {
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
