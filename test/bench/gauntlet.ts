import { FIGHTS, firstHero, HEROES, LIVES } from '#engine/campaign';
import { parAt, pathAt } from '../../shared/campaign/gauntlet/prepare';
import { FoeSizer } from '../../shared/campaign/gauntlet/sizing';
import { best, depthIn, studyBoss, worst } from '../support/runs';
import { compare, median, ms, note, quantile } from './measure';

const SEEDS = Number(process.env.SEEDS ?? 50);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);

const mean = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length;
const points = (chance: number) => `${(100 * chance).toFixed(1)}%`;

/** The chance of winning every fight before the last life is lost. */
function runChance([win, ...later]: number[], lives = LIVES): number {
  if (win === undefined || lives === 0) return Number(lives > 0);
  return win * runChance(later, lives) + (1 - win) * runChance([win, ...later], lives - 1);
}

/** Four players meet one seed's foes: always the easier or the harder, and always with the best reward or the worst. */
function playSeed(seed: string, heroId: string) {
  const sizer = new FoeSizer();
  let par = firstHero(heroId);
  const players = [false, true].flatMap((isHard) =>
    [best, worst].map((choose) => ({
      isHard,
      choose,
      hero: par,
      wins: [] as number[],
      boons: [] as string[],
    })),
  );
  const bosses = [];
  const times = [];
  const depths: number[] = [];
  const spreads: number[] = [];
  for (const [step, { isBoss }] of FIGHTS.entries()) {
    const start = performance.now();
    const places = [false, step > 0].map((isHard) => ({ seed, heroId, step, isHard }));
    const sized = places.map((place) => parAt(place, par, sizer));
    times.push(performance.now() - start);
    par = sized[1]!.fighters[0];
    if (isBoss) bosses.push(...sized.map(studyBoss));
    for (const player of players) {
      const at = Number(player.isHard);
      const { options } = pathAt(places[at]!, player.hero, sized[at]!.fighters[1], sizer);
      const { scenario, win, reward } = options[player.choose(options, step)]!;
      if (!isBoss && player.choose === best) depths.push(depthIn(scenario as never, 0.1));
      if (step > 0)
        spreads.push(
          Math.max(...options.map((each) => each.win)) - Math.min(...options.map((each) => each.win)),
        );
      player.hero = scenario.fighters[0];
      player.wins.push(win);
      if (reward) player.boons.push(reward.boon!);
    }
  }
  return { players, bosses, times, depths, spreads };
}

export function gauntlet() {
  const times: number[] = [];
  for (const { id, name } of HEROES) {
    const runs = Array.from({ length: SEEDS }, (_, seed) => playSeed(`bench ${FIRST_SEED + seed}`, id));
    times.push(...runs.flatMap((run) => run.times));
    const playersOf = (choose: typeof best, isHard?: boolean) =>
      runs.flatMap(({ players }) =>
        players.filter((each) => each.choose === choose && each.isHard === (isHard ?? each.isHard)),
      );

    for (const isHard of [false, true]) {
      const [most, least] = [best, worst].map((choose) =>
        mean(playersOf(choose, isHard).map(({ wins }) => runChance(wins))),
      );
      const subject = `${name}, ${isHard ? 'harder' : 'easier'} foes: best to worst rewards`;
      compare(subject, `${points(most!)} and ${points(least!)} of runs`, most! / least!, { atLeast: 3 });
    }
    const [first, last] = [0, -1].map((at) =>
      points(mean(playersOf(best, true).map(({ wins }) => wins.at(at)!))),
    );
    note(`${name}: the first fight and the last`, `${first} and ${last}`);

    for (const [subject, values, least, atLeast] of [
      ['ordinary fights 10 points deep', runs.flatMap((run) => run.depths), 0.1, 90],
      ['rewards that differ by 5 points', runs.flatMap((run) => run.spreads), 0.05, 75],
    ] as const)
      compare(
        `${name}: ${subject}`,
        `of ${values.length}`,
        100 * mean(values.map((each) => Number(each >= least))),
        { atLeast },
        '%',
      );

    const boons = playersOf(best).flatMap((player) => player.boons);
    const countOf = (boon: string) => boons.filter((each) => each === boon).length;
    const commonest = [...new Set(boons)].sort((a, b) => countOf(b) - countOf(a))[0]!;
    compare(
      `${name}: the commonest best reward`,
      commonest,
      (100 * countOf(commonest)) / boons.length,
      { atMost: 20 },
      '%',
    );

    const bosses = runs.flatMap((run) => run.bosses);
    const depths = bosses.map(({ depth }) => 100 * depth);
    compare(
      `${name}: the shallowest boss`,
      `median ${median(depths).toFixed(0)}, of ${bosses.length}`,
      Math.min(...depths),
      { atLeast: 25 },
      ' points',
    );
    const changes = bosses.map(({ changed }) => 100 * changed);
    compare(
      `${name}: least battles with a boss’s new move`,
      `median ${median(changes).toFixed(0)}%`,
      Math.min(...changes),
      { atLeast: 10 },
      '%',
    );
  }
  note(
    'sizing a fight, during those before',
    `median ${ms(median(times))}, slowest ${ms(quantile(times, 1))}`,
  );
}
