/** A run of the Gauntlet. All of it follows from its seed and the player's choices. */

import { hashedFraction } from '../../battle/dice';
import { percent, plural } from '../../basics/phrases';
import type { Face, Player } from '../../basics/sides';
import { prepareFight, type PreparedFight } from './prepare';
import { itemAt } from '../../basics/item-at';
import { NO_PICK, type Lineup } from '../../storage/lineup';
import type { GauntletRun, GauntletFight } from './stored';

export const LIVES = 3;

/** For each fight: the chance of perfect play with the best reward, and how well the foe plays. */
export const FIGHTS: readonly { readonly aim: number; readonly level: Player }[] = [
  { aim: 0.9, level: 'easy' },
  { aim: 0.85, level: 'easy' },
  { aim: 0.8, level: 'normal' },
  { aim: 0.75, level: 'normal' },
  { aim: 0.7, level: 'normal' },
  { aim: 0.65, level: 'normal' },
  { aim: 0.6, level: 'perfect' },
];

/** Letter case and spacing do not change a seed, since people pass it on by word of mouth. */
const numberOf = (seed: string): number =>
  Array.from(seed.normalize('NFC').toLowerCase().replace(/\s+/g, ' ')).reduce(
    (hash, letter) => Math.floor(hashedFraction(hash, Number(letter.codePointAt(0))) * 2 ** 32),
    0,
  );

export const newRun = (seed: string): GauntletRun => ({ seed, fights: [], battle: null, isHinted: false });

export const optionOf = ({ options, choice }: GauntletFight): GauntletFight['options'][number] =>
  itemAt(options, choice ?? 0);

export const foeIn = (fight: GauntletFight): Face => optionOf(fight).scenario.fighters[1];

export interface Standing {
  readonly wins: number;
  readonly lives: number;
  /** What comes next. While it is `waiting`, the next fight has yet to be made. */
  readonly phase: 'waiting' | 'reward' | 'fight' | 'won' | 'lost';
}

export function standingOf({ fights }: GauntletRun): Standing {
  const wins = fights.filter(({ isWon }) => isWon).length;
  const lives = Math.max(
    0,
    fights.reduce((left, { losses }) => left - losses, LIVES),
  );
  const fight = fights.at(-1);
  if (wins >= FIGHTS.length || lives === 0) return { wins, lives, phase: lives > 0 ? 'won' : 'lost' };
  return {
    wins,
    lives,
    phase: !fight || fight.isWon ? 'waiting' : fight.choice === null ? 'reward' : 'fight',
  };
}

/** The fight after those that the run has. It does not depend on how the last one goes, so it can be made meanwhile. */
export function nextFight({ seed, fights }: GauntletRun): PreparedFight {
  const last = fights.at(-1);
  return prepareFight(
    numberOf(seed),
    fights.length,
    itemAt(FIGHTS, fights.length).aim,
    last && optionOf(last).scenario,
  );
}

export const withFight = (run: GauntletRun, prepared: PreparedFight): GauntletRun => ({
  ...run,
  fights: [
    ...run.fights,
    { ...prepared, choice: prepared.options.length === 1 ? 0 : null, losses: 0, isWon: false },
  ],
});

function withLastFight(
  run: GauntletRun,
  change: (fight: GauntletFight) => Partial<GauntletFight>,
): GauntletRun {
  const fight = itemAt(run.fights, run.fights.length - 1);
  return { ...run, fights: run.fights.with(-1, { ...fight, ...change(fight) }) };
}

export const withReward = (run: GauntletRun, choice: number): GauntletRun =>
  withLastFight(run, () => ({ choice }));

export const withResult = (run: GauntletRun, isWon: boolean): GauntletRun =>
  withLastFight({ ...run, battle: null }, ({ losses }) => (isWon ? { isWon } : { losses: losses + 1 }));

/** The battle to fight now. Its dice are fixed too, so that starting it afresh changes nothing. */
export function battleFor(run: GauntletRun): { lineup: Lineup; seed: number } {
  const step = run.fights.length - 1;
  const fight = itemAt(run.fights, step);
  return {
    lineup: {
      title: 'The Gauntlet',
      scenario: optionOf(fight).scenario,
      ...NO_PICK,
      players: ['human', itemAt(FIGHTS, step).level],
      file: null,
      gauntlet: { step, lives: standingOf(run).lives, trick: fight.trick },
    },
    seed: numberOf(`${run.seed} ${step} ${fight.losses}`),
  };
}

/** Whether no other reward would have given half a point more. */
export const isBestChoice = (fight: GauntletFight): boolean =>
  fight.options.every(({ win }) => (win ?? 0) <= (optionOf(fight).win ?? 0) + 0.005);

/** The run as text to pass on. */
export function summariseRun(run: GauntletRun): string {
  const { wins, lives, phase } = standingOf(run);
  const ending = phase === 'won' ? `, with ${lives} of ${LIVES} lives left` : '';
  const lines = run.fights.map((fight, at) => {
    const { reward, win } = optionOf(fight);
    const taken = reward ? ` with ${reward.title}${isBestChoice(fight) ? ' (the best reward)' : ''}` : '';
    const result = fight.isWon
      ? `won${fight.losses > 0 ? ` at try ${fight.losses + 1}` : ''}`
      : `lost ${plural(fight.losses, 'time')}`;
    return `${at + 1}. ${foeIn(fight).name}${taken}, ${percent(win ?? 0)} to win: ${result}`;
  });
  return [
    `Riposte Gauntlet ${run.seed}: ${wins} of ${FIGHTS.length} beaten${ending}${run.isHinted ? ', with hints' : ''}`,
    ...lines,
  ].join('\n');
}
