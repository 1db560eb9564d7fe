/** A run of the Gauntlet. All of it follows from its seed and the player's choices. */

import { slipDraw } from '../battle/dice';
import { percent, plural } from '../battle/phrases';
import type { Face, Player } from '../battle/sides';
import { prepareFight, type Stage } from '../games/arena/gauntlet';
import { itemAt } from '../item-at';
import { NO_PICK, type Lineup } from '../storage/lineup';
import type { GauntletRun, Leg } from '../storage/run';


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
    (hash, letter) => Math.floor(slipDraw(hash, Number(letter.codePointAt(0))) * 2 ** 32),
    0,
  );

export const newRun = (seed: string): GauntletRun => ({ seed, legs: [], battle: null, isHinted: false });

export const optionOf = ({ options, choice }: Leg): Leg['options'][number] => itemAt(options, choice ?? 0);

export const foeIn = (leg: Leg): Face => optionOf(leg).scenario.fighters[1];

export interface Standing {
  readonly wins: number;
  readonly lives: number;
  /** What comes next. While it is `waiting`, the next fight has yet to be made. */
  readonly phase: 'waiting' | 'reward' | 'fight' | 'won' | 'lost';
}

export function standingOf({ legs }: GauntletRun): Standing {
  const wins = legs.filter(({ isWon }) => isWon).length;
  const lives = Math.max(
    0,
    legs.reduce((left, { losses }) => left - losses, LIVES),
  );
  const leg = legs.at(-1);
  if (wins >= FIGHTS.length || lives === 0) return { wins, lives, phase: lives > 0 ? 'won' : 'lost' };
  return { wins, lives, phase: !leg || leg.isWon ? 'waiting' : leg.choice === null ? 'reward' : 'fight' };
}

/** The fight after those that the run has. It does not depend on how the last one goes, so it can be made meanwhile. */
export function nextStage({ seed, legs }: GauntletRun): Stage {
  const last = legs.at(-1);
  return prepareFight(
    numberOf(seed),
    legs.length,
    itemAt(FIGHTS, legs.length).aim,
    last && optionOf(last).scenario,
  );
}

export const withStage = (run: GauntletRun, stage: Stage): GauntletRun => ({
  ...run,
  legs: [...run.legs, { ...stage, choice: stage.options.length === 1 ? 0 : null, losses: 0, isWon: false }],
});

function withLastLeg(run: GauntletRun, change: (leg: Leg) => Partial<Leg>): GauntletRun {
  const leg = itemAt(run.legs, run.legs.length - 1);
  return { ...run, legs: run.legs.with(-1, { ...leg, ...change(leg) }) };
}

export const withReward = (run: GauntletRun, choice: number): GauntletRun =>
  withLastLeg(run, () => ({ choice }));

export const withResult = (run: GauntletRun, isWon: boolean): GauntletRun =>
  withLastLeg({ ...run, battle: null }, ({ losses }) => (isWon ? { isWon } : { losses: losses + 1 }));

/** The battle to fight now. Its dice are fixed too, so that starting it afresh changes nothing. */
export function battleFor(run: GauntletRun): { lineup: Lineup; seed: number } {
  const step = run.legs.length - 1;
  const leg = itemAt(run.legs, step);
  return {
    lineup: {
      title: 'The Gauntlet',
      scenario: optionOf(leg).scenario,
      ...NO_PICK,
      players: ['human', itemAt(FIGHTS, step).level],
      file: null,
      gauntlet: { step, lives: standingOf(run).lives, trick: leg.trick },
    },
    seed: numberOf(`${run.seed} ${step} ${leg.losses}`),
  };
}

/** Whether no other reward would have given half a point more. */
export const isBestChoice = (leg: Leg): boolean =>
  leg.options.every(({ win }) => (win ?? 0) <= (optionOf(leg).win ?? 0) + 0.005);

/** The run as text to pass on. */
export function summariseRun(run: GauntletRun): string {
  const { wins, lives, phase } = standingOf(run);
  const ending = phase === 'won' ? `, with ${lives} of ${LIVES} lives left` : '';
  const lines = run.legs.map((leg, at) => {
    const { reward, win } = optionOf(leg);
    const taken = reward ? ` with ${reward.title}${isBestChoice(leg) ? ' (the best reward)' : ''}` : '';
    const result = leg.isWon
      ? `won${leg.losses > 0 ? ` at try ${leg.losses + 1}` : ''}`
      : `lost ${plural(leg.losses, 'time')}`;
    return `${at + 1}. ${foeIn(leg).name}${taken}, ${percent(win ?? 0)} to win: ${result}`;
  });
  return [
    `Riposte Gauntlet ${run.seed}: ${wins} of ${FIGHTS.length} beaten${ending}${run.isHinted ? ', with hints' : ''}`,
    ...lines,
  ].join('\n');
}
