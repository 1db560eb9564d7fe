import { SIDES } from '#engine/basics';
import type { Matchup, Turn } from '#engine/games';

/** A blow that takes this share of full health is as hard as any looks or sounds. */
const HEAVIEST = 0.4;

/** How hard a turn hit, from 0 to 1. */
export const forceOf = ({ fighters }: Matchup, { before, after }: Turn): number =>
  Math.min(
    1,
    Math.max(0, ...SIDES.map((side) => (before.hp[side] - after.hp[side]) / fighters[side].hp)) / HEAVIEST,
  );
