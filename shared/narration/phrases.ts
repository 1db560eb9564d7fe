import type { Forecast } from '../rules/final-fight';

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

/** One decimal. Nothing reads as certain until the battle is over. */
export function percent(chance: number, over = false): string {
  if (!over && chance < 0.001) return '<0.1%';
  if (!over && chance > 0.999) return '>99.9%';
  return `${(chance * 100).toFixed(1)}%`;
}

export const describeChance = (chance: number, exact: boolean): string =>
  percent(chance) + (exact ? '' : ' (estimate)');

/** A Final Fight's end, from the player's side. */
export function describeForecast({ outcome, rounds, hp }: Forecast): string {
  const length = plural(rounds, 'round');
  if (outcome === 'both-fell') return `Both fall in ${length}`;
  return outcome === 0 ? `Win in ${length}, ${hp[0]} HP left` : `Lose in ${length}, it keeps ${hp[1]} HP`;
}
