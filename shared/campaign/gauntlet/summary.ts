/** What is kept and told of a run, and of all the runs together. */

import { percent, plural } from '../../basics/phrases';
import { FIGHTS } from './prepare';
import { firstHero, foeOn, isOver, LIVES, optionOf, pathOf, standingOf } from './run';
import type { GauntletFight, GauntletRun, RunSummary, StoredGauntlet } from './stored';

/** How much more chance the best reward would have given. */
const regretOf = (fight: GauntletFight): number =>
  Math.max(
    ...pathOf(fight)
      .options.flatMap((option) => option.swaps ?? option)
      .map(({ win }) => win ?? 0),
  ) - (optionOf(fight).win ?? 0);

/** Whether no other reward would have given half a point more. */
export const isBestChoice = (fight: GauntletFight): boolean => regretOf(fight) <= 0.005;

/**
 * 100, less the points of chance that the player's moves and rewards gave away, for each fight won. Both are known before
 * any roll, and a mean does not grow with a lucky run's length. A lost battle adds what it gave away, and nothing else.
 */
function scoreOf(fights: readonly GauntletFight[]): number | null {
  const judged = fights.filter(({ errors }) => errors.length > 0);
  if (judged.length === 0) return null;
  const given = judged
    .flatMap((fight) => [regretOf(fight), ...fight.errors])
    .reduce((sum, each) => sum + Math.max(0, each), 0);
  return Math.max(
    0,
    Math.round(100 - (100 * given) / Math.max(1, judged.filter(({ isWon }) => isWon).length)),
  );
}

export function summaryOf(run: GauntletRun): RunSummary {
  const { seed, hero, day, isHinted } = run;
  const { phase } = standingOf(run);
  const fights = run.fights.filter(({ isWon, losses }) => isWon || losses > 0);
  return {
    ...{ seed, hero, day, isHinted },
    ending: phase === 'won' || phase === 'lost' ? phase : 'given up',
    score: scoreOf(fights),
    fights: fights.map((fight) => {
      const { reward, win } = optionOf(fight);
      const { losses, isWon } = fight;
      const path = pathOf(fight);
      return {
        foe: foeOn(path).name,
        isHard: path.isHard,
        reward: reward?.title ?? '',
        isBest: reward !== null && isBestChoice(fight),
        win,
        losses,
        isWon,
      };
    }),
  };
}

/** A new run takes the place of the last, which joins the past ones unless no battle of it was fought. */
export function withNewRun({ run, past }: StoredGauntlet, next: GauntletRun): StoredGauntlet {
  const summary = run && summaryOf(run);
  return { run: next, past: summary?.fights.length ? [...past, summary] : past };
}

/** Every run that has ended, the oldest first. */
export const endedRuns = ({ run, past }: StoredGauntlet): RunSummary[] =>
  run && isOver(run) ? [...past, summaryOf(run)] : past;

export const winsIn = ({ fights }: RunSummary): number => fights.filter(({ isWon }) => isWon).length;

export interface Daily {
  /** The first run of today's seed that was played to its end. */
  readonly done: RunSummary | null;
  /** On how many days running, up to today or yesterday, that day's Gauntlet was played to its end. */
  readonly streak: number;
}

export function dailyOf(runs: readonly RunSummary[], today: string): Daily {
  const dailies = runs.filter(({ seed, day, ending }) => seed === day && ending !== 'given up');
  const days = new Set(dailies.map(({ day }) => Date.parse(day) / 86_400_000));
  const last = Date.parse(today) / 86_400_000;
  const from = days.has(last) ? last : last - 1;
  let streak = 0;
  while (days.has(from - streak)) streak++;
  return { done: dailies.find(({ day }) => day === today) ?? null, streak };
}

/** The run as text to pass on. */
export function describeRun(run: RunSummary): string {
  const { seed, hero, ending, score, isHinted, fights } = run;
  const lives = fights.reduce((left, { losses }) => left - losses, LIVES);
  const facts = [
    `${winsIn(run)} of ${FIGHTS.length} beaten`,
    ending === 'won' && `${lives} of ${LIVES} lives left`,
    score !== null && `score ${score}`,
    isHinted && 'with hints',
  ];
  const lines = fights.map(({ foe, isHard, reward, isBest, win, losses, isWon }, at) => {
    const taken = reward && ` with ${reward}${isBest ? ' (the best reward)' : ''}`;
    const result = isWon
      ? `won${losses > 0 ? ` at try ${losses + 1}` : ''}`
      : `lost ${plural(losses, 'time')}`;
    return `${at + 1}. ${foe}${isHard ? ' (the harder foe)' : ''}${taken}, ${percent(win ?? 0)} to win: ${result}`;
  });
  return [
    `Riposte Gauntlet ${seed}, as ${firstHero(hero).name}: ${facts.filter(Boolean).join(', ')}`,
    ...lines,
  ].join('\n');
}
