/** A run of the Gauntlet. All of it follows from its seed, its hero and the player's choices. */

import { itemAt } from '../../basics/item-at';
import { withTerms } from '../../games/arena/rules/moves';
import type { ArenaFighter } from '../../games/arena/rules/scenario';
import { NO_PICK, type Lineup } from '../../storage/lineup';
import { HEROES } from '../ladder/fighters';
import { numberOf } from './draws';
import { FIGHTS, priceFight, sizeFight, type PreparedFight, type SizedFight } from './prepare';
import { FIRST_MOVES } from './rewards';
import type { GauntletRun, GauntletFight } from './stored';

export const LIVES = 3;

export type Path = GauntletFight['paths'][number];

export function firstHero(heroId: string): ArenaFighter {
  const { name, hp, energy, portrait, moves } = HEROES.find(({ id }) => id === heroId) ?? itemAt(HEROES, 0);
  const first = moves
    .slice(0, FIRST_MOVES)
    .map((move) => (move.name === 'Fireball' ? withTerms(move, { element: 'fire' }) : move));
  return { name, hp, energy, portrait, moves: first };
}

export const newRun = (seed: string, hero: string, day: string): GauntletRun => ({
  seed,
  hero,
  day,
  isHinted: false,
  fights: [],
  battle: null,
});

export const pathOf = ({ paths, path }: GauntletFight): Path => itemAt(paths, path ?? 0);
export const optionOf = (fight: GauntletFight): Path['options'][number] =>
  itemAt(pathOf(fight).options, fight.choice ?? 0);
export const foeOn = ({ options }: Path): ArenaFighter => itemAt(options, 0).scenario.fighters[1];

export interface Standing {
  readonly wins: number;
  readonly lives: number;
  /** The run's next step. While the phase is `waiting`, the next fight has yet to be made. */
  readonly phase: 'waiting' | 'foe' | 'reward' | 'fight' | 'won' | 'lost';
}

export function standingOf({ fights }: GauntletRun): Standing {
  const wins = fights.filter(({ isWon }) => isWon).length;
  const lives = Math.max(
    0,
    fights.reduce((left, { losses }) => left - losses, LIVES),
  );
  const fight = fights.at(-1);
  if (wins >= FIGHTS.length || lives === 0) return { wins, lives, phase: lives > 0 ? 'won' : 'lost' };
  if (!fight || fight.isWon) return { wins, lives, phase: 'waiting' };
  return { wins, lives, phase: fight.path === null ? 'foe' : fight.choice === null ? 'reward' : 'fight' };
}

export const isOver = (run: GauntletRun): boolean => ['won', 'lost'].includes(standingOf(run).phase);

function heroNow({ hero, fights }: GauntletRun): ArenaFighter {
  const last = fights.at(-1);
  return last ? optionOf(last).scenario.fighters[0] : firstHero(hero);
}

/** What the next fight's foes are sized against. A run from before there was a par has only its hero. */
export const parNow = (run: GauntletRun): ArenaFighter => run.fights.at(-1)?.par?.fighters[0] ?? heroNow(run);

/** The fight after those that the run has. It does not depend on how the last one goes, so it can be made meanwhile. */
export function nextFight(run: GauntletRun, sized?: SizedFight): PreparedFight {
  const slot = { seed: run.seed, heroId: run.hero, step: run.fights.length };
  return priceFight(slot, heroNow(run), sized ?? sizeFight(slot, parNow(run)));
}

export function withFight(run: GauntletRun, prepared: PreparedFight): GauntletRun {
  const only = run.fights.length === 0 ? 0 : null;
  const fight = {
    ...prepared,
    level: 'perfect' as const,
    path: only,
    choice: only,
    losses: 0,
    isWon: false,
    errors: [],
  };
  return { ...run, fights: [...run.fights, fight] };
}

function withLastFight(
  run: GauntletRun,
  change: (fight: GauntletFight) => Partial<GauntletFight>,
): GauntletRun {
  const fight = itemAt(run.fights, run.fights.length - 1);
  return { ...run, fights: run.fights.with(-1, { ...fight, ...change(fight) }) };
}

/** Takes the foe or the reward at that place, if the run waits for one of those. `swap` picks the move to give up. */
export function withChoice(run: GauntletRun, of: 'foe' | 'reward', at: number, swap?: number): GauntletRun {
  if (standingOf(run).phase !== of) return run;
  return withLastFight(run, (fight) => {
    if (of === 'foe') return { path: at in fight.paths ? at : null };
    const path = pathOf(fight);
    const option = path.options[at];
    if (!option) return {};
    const options = path.options.with(at, { ...option, ...option.swaps?.[swap ?? -1] });
    return { choice: at, paths: fight.paths.with(fight.path ?? 0, { ...path, options }) };
  });
}

/** `error` is the chance that the player's moves gave away, if that is known. */
export const withResult = (run: GauntletRun, isWon: boolean, error?: number): GauntletRun =>
  withLastFight({ ...run, battle: null }, ({ losses, errors }) => ({
    ...(isWon ? { isWon } : { losses: losses + 1 }),
    errors: error === undefined ? errors : [...errors, error],
  }));

/** The battle to fight now. Its dice are fixed too, so that starting it afresh changes nothing. */
export function battleFor(run: GauntletRun): { lineup: Lineup; seed: number } {
  const step = run.fights.length - 1;
  const fight = itemAt(run.fights, step);
  return {
    lineup: {
      title: 'The Gauntlet',
      scenario: optionOf(fight).scenario,
      ...NO_PICK,
      players: ['human', fight.level],
      file: null,
      gauntlet: { step, lives: standingOf(run).lives, trick: pathOf(fight).trick },
    },
    seed: numberOf(`${run.seed} ${step} ${fight.losses}`),
  };
}
