import type { Input } from 'electron';

type Press = Pick<Input, 'type' | 'key' | 'code' | 'control' | 'meta' | 'alt'>;

/** The step of the View menu's own items. */
const STEP = 0.5;

/**
 * The zoom level that a key asks for, or null. A menu's shortcut names one place on the keyboard, so it misses
 * the number pad, and layouts such as AZERTY, where minus is on the 6 and the 0 needs Shift.
 */
export function zoomAfter(platform: NodeJS.Platform, press: Press, level: number): number | null {
  const { type, key, code, control, meta, alt } = press;
  // Windows reports AltGr as Ctrl with Alt.
  if (type !== 'keyDown' || alt || !(platform === 'darwin' ? meta : control)) return null;
  if (key === '+' || key === '=') return level + STEP;
  if (key === '-') return level - STEP;
  return key === '0' || code === 'Digit0' ? 0 : null;
}
