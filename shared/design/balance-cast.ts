/** Healths that make a whole cast fair. */

import { success, type Result } from '../basics/result';
import { itemAt } from '../basics/item-at';
import { LIMITS } from '../basics/limits';
import { describeMargin, percent } from '../basics/phrases';
import type { Pair } from '../basics/sides';
import { isFair } from './balance';
import type { Opening } from '../odds/odds';
import { marginOf, meansOf } from './standings';

/** Two fighters of the cast at these healths. `places` are their indexes, with the one who begins first. */
export interface Meeting {
  readonly places: Pair<number>;
  readonly healths: Pair<number>;
}

export type SolveMeetings = (meetings: readonly Meeting[], isQuick: boolean) => Promise<Result<Opening>[]>;

export interface CastBalance {
  readonly exact: boolean;
  readonly margin?: number;
  /** Every fighter's mean chance is within 5 points of even. */
  readonly fair: boolean;
  /** `win` is the mean chance against all the others, in both orders. `winBefore` is a rough one, at the old healths. */
  readonly fighters: readonly Readonly<Record<'hp' | 'win' | 'winBefore', number>>[];
  /** Fighters who beat each other in a ring all average 50%. `win` is the first's chance over both orders. */
  readonly mostLopsided: { readonly places: Pair<number>; readonly win: number };
}

interface Trial {
  readonly healths: readonly number[];
  readonly openings: readonly Opening[];
  /** The row's log-odds against the column, over both orders. */
  readonly leads: readonly (readonly number[])[];
  readonly wins: readonly (readonly number[])[];
  readonly means: readonly number[];
}

const MOST_ROUNDS = 12;
const CLOSE_ENOUGH = 0.004;
/** No health is more than doubled or halved in one round. */
const MOST_STEP = Math.LN2;
/** How much the log-odds rise with the log of a health, until that has been measured. */
const USUAL_SLOPE = 6;
/** Below this a single point of health matters, so neighbouring healths are tried too. */
const SMALL_HEALTH = 150;
const MOST_NUDGES = 60;
/** A fighter who is fair only when they fall at a touch needs weaker moves, not less health than this share of the mean. */
const LEAST_SHARE = 0.1;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
const sumOf = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0);
const cellOf = (table: readonly (readonly number[])[], row: number, column: number): number =>
  itemAt(itemAt(table, row), column);
const logOdds = (chance: number): number => clamp(Math.log(chance / (1 - chance)), -9, 9);
const missOf = (means: readonly number[]): number => Math.hypot(...means.map((mean) => mean - 0.5));

/** How steeply each pair's chance follows the ratio of their healths. It foretells the means at other healths. */
class Slopes {
  private readonly slopes: number[][];

  constructor(private last: Trial) {
    this.slopes = last.leads.map((row) => row.map(() => USUAL_SLOPE));
  }

  learn(trial: Trial): void {
    const growth = trial.healths.map((health, at) => Math.log(health / itemAt(this.last.healths, at)));
    for (const [row, slopes] of this.slopes.entries())
      for (const column of slopes.keys()) {
        const run = itemAt(growth, row) - itemAt(growth, column);
        const slope = (cellOf(trial.leads, row, column) - cellOf(this.last.leads, row, column)) / run;
        if (Math.abs(run) > 0.02 && slope > 0) slopes[column] = clamp(slope, 2, 80);
      }
    this.last = trial;
  }

  /** `growth` is the log of what each health of the trial is multiplied by. */
  meansAfter({ leads }: Trial, growth: readonly number[]): number[] {
    return meansOf(
      leads.map((row, first) =>
        row.map((lead, second) => {
          const rise = cellOf(this.slopes, first, second) * (itemAt(growth, first) - itemAt(growth, second));
          return 1 / (1 + Math.exp(-lead - rise));
        }),
      ),
    );
  }

  /** The healths that the slopes predict to be fair, and that add up to `total`. */
  fairHealths(total: number, floors: readonly number[]): number[] {
    const { last } = this;
    let growth = last.healths.map(() => 0);
    for (let step = 0; step < 200; step++) {
      const means = this.meansAfter(last, growth);
      growth = growth.map((each, at) =>
        clamp(
          each + (2 * (0.5 - itemAt(means, at))) / Math.max(...itemAt(this.slopes, at)),
          -MOST_STEP,
          MOST_STEP,
        ),
      );
    }
    const grown = last.healths.map((health, at) => health * Math.exp(itemAt(growth, at)));
    return grown.map((health, at) =>
      clamp(Math.round((health * total) / sumOf(grown)), itemAt(floors, at), LIMITS.number),
    );
  }
}

/** Solves every pair of the cast in both orders, and none twice. */
function trialsWith(
  solve: SolveMeetings,
): (healths: readonly number[], isQuick: boolean) => Promise<Result<Trial>> {
  const known = new Map<string, Result<Opening>>();
  const keyOf = (meeting: Meeting): string => JSON.stringify(meeting);
  return async (healths, isQuick) => {
    const meetingOf = (row: number, column: number): Meeting => ({
      places: [row, column],
      healths: [itemAt(healths, row), itemAt(healths, column)],
    });
    const meetings = healths.flatMap((_, row) =>
      healths.flatMap((_, column) => (row === column ? [] : meetingOf(row, column))),
    );
    const missing = meetings.filter((meeting) => {
      const opening = known.get(keyOf(meeting));
      return !opening || (!isQuick && opening.ok && !opening.value.exact);
    });
    for (const [at, opening] of (await solve(missing, isQuick)).entries())
      known.set(keyOf(itemAt(missing, at)), opening);

    const openings = new Map<string, Opening>();
    for (const key of meetings.map(keyOf)) {
      const opening = known.get(key);
      if (opening?.ok === false) return opening;
      if (opening) openings.set(key, opening.value);
    }
    const wins = healths.map((_, row) =>
      healths.map((_, column) => openings.get(keyOf(meetingOf(row, column)))?.win ?? 0.5),
    );
    const leads = wins.map((row, first) =>
      row.map((win, second) => logOdds((win + 1 - cellOf(wins, second, first)) / 2)),
    );
    return success({ healths, openings: [...openings.values()], leads, wins, means: meansOf(wins) });
  };
}

/** One point more or less for one fighter, the most promising first. */
function nudgesOf(trial: Trial, slopes: Slopes, total: number, floors: readonly number[]): number[][] {
  const { healths } = trial;
  const promiseOf = (nudged: readonly number[]): number =>
    missOf(
      slopes.meansAfter(
        trial,
        nudged.map((health, at) => Math.log(health / itemAt(healths, at))),
      ),
    );
  return healths
    .flatMap((health, at) =>
      health < SMALL_HEALTH ? [healths.with(at, health + 1), healths.with(at, health - 1)] : [],
    )
    .filter(
      (nudged) =>
        nudged.every((health, at) => health >= itemAt(floors, at)) &&
        Math.abs(sumOf(nudged) - total) <= Math.max(2, 0.04 * total),
    )
    .sort((a, b) => promiseOf(a) - promiseOf(b))
    .slice(0, 8);
}

/** Brings each fighter's mean chance closest to even, and keeps the total health about the same. */
export async function balanceCast(
  present: readonly number[],
  solve: SolveMeetings,
): Promise<Result<CastBalance>> {
  const trialAt = trialsWith(solve);
  const total = sumOf(present);
  const least = Math.max(2, Math.round((LEAST_SHARE * total) / present.length));
  const floors = present.map((health) => Math.min(health, least));
  const first = await trialAt(present, true);
  if (!first.ok) return first;
  const slopes = new Slopes(first.value);
  const tried = new Set([present.join()]);
  let best = first.value;
  const isClose = (): boolean => best.means.every((mean) => Math.abs(mean - 0.5) < CLOSE_ENOUGH);
  async function attempt(healths: readonly number[]): Promise<Trial | undefined> {
    if (tried.has(healths.join())) return undefined;
    tried.add(healths.join());
    const trial = await trialAt(healths, true);
    if (trial.ok && missOf(trial.value.means) < missOf(best.means) - 1e-9) best = trial.value;
    return trial.ok ? trial.value : undefined;
  }

  for (let round = 0; round < MOST_ROUNDS && !isClose(); round++) {
    const trial = await attempt(slopes.fairHealths(total, floors));
    if (!trial) break;
    slopes.learn(trial);
  }
  for (let from; from !== best && !isClose() && tried.size < MOST_NUDGES;) {
    from = best;
    for (const healths of nudgesOf(from, slopes, total, floors)) if (best === from) await attempt(healths);
  }

  const last = await trialAt(best.healths, false);
  if (!last.ok) return last;
  const { healths, means, openings, wins } = last.value;
  const mostLopsided = wins
    .flatMap((row, one) =>
      row.map((win, other) => ({
        places: [one, other] as const,
        win: (win + 1 - cellOf(wins, other, one)) / 2,
      })),
    )
    .filter(({ places }) => places[0] !== places[1])
    .reduce((most, each) => (each.win > most.win ? each : most));
  return success({
    ...marginOf(openings),
    fair: means.every(isFair),
    fighters: healths.map((hp, at) => ({
      hp,
      win: itemAt(means, at),
      winBefore: itemAt(first.value.means, at),
    })),
    mostLopsided,
  });
}

/** `names` are those of the fighters who took part. */
export function describeBalance(
  { fair, margin, mostLopsided }: CastBalance,
  names: readonly string[],
): string[] {
  const { places, win } = mostLopsided;
  return [
    fair
      ? 'With these healths, each wins within 5 points of half on average.'
      : 'No healths were found that bring all within 5 points of half. These are the closest.',
    `The most lopsided pair: ${itemAt(names, places[0])} beats ${itemAt(names, places[1])} ${percent(win)} of the time.`,
    ...(margin ? [`These are estimates, good to ${describeMargin(margin)} points or better.`] : []),
  ];
}
