import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  battleFor,
  dailyOf,
  describeRun,
  FIGHTS,
  firstHero,
  foeOn,
  GAUNTLET,
  HEROES,
  newRun,
  nextFight,
  optionOf,
  pathOf,
  standingOf,
  summaryOf,
  withChoice,
  withFight,
  withNewRun,
  withResult,
  type GauntletRun,
  type RunSummary,
} from '#engine/campaign';
import { checkDraft, draftOf } from '#engine/files';
import { matchupOf, openingOdds, type PositionOf } from '#engine/games';
import { scriptAt } from '#engine/games/arena';
import { FOE_KINDS } from '../../../shared/campaign/gauntlet/foes';
import { pathAt } from '../../../shared/campaign/gauntlet/prepare';
import { arenaOf, FoeSizer } from '../../../shared/campaign/gauntlet/sizing';
import { FIXTURES } from '../../support/cases';
import { best, runThrough, studyBoss, worst } from '../../support/runs';
import { simulate, solved } from '../../support/simulate';

const DAY = '2026-12-26';
const advanced = (run: GauntletRun) => withFight(run, nextFight(run));
const foesOf = ({ fights }: GauntletRun) => fights.map(({ paths }) => paths.map(foeOn));
const winsOf = ({ fights }: GauntletRun) => fights.map((fight) => optionOf(fight).win!);

// The benchmark called gauntlet does the same for fifty seeds and every hero.
describe('a whole run', { timeout: 120_000 }, () => {
  const run = runThrough('badger', 'rowan', 1, best);

  test('each fight is a legal arena with true odds, and the best rewards keep it near its aim', () => {
    expect(standingOf(run)).toEqual({ wins: 7, lives: 3, phase: 'won' });
    for (const [step, fight] of run.fights.entries()) {
      expect(fight.paths.map(({ options }) => options.map(({ reward }) => reward?.kind))).toEqual(
        step === 0 ? [[undefined]] : Array(2).fill(['move', 'term', 'body']),
      );
      expect(Math.abs(optionOf(fight).win! - FIGHTS[step]!.hard)).toBeLessThanOrEqual(0.05);
      for (const { scenario, win } of pathOf(fight).options) {
        expect(checkDraft(draftOf(scenario))).toEqual({ ok: true, scenario });
        expect(openingOdds(matchupOf(scenario, null))).toMatchObject({
          value: { win: expect.closeTo(win!, 6) },
        });
      }
    }
    const stored = { run, past: [summaryOf(run)] };
    expect(GAUNTLET.parse(GAUNTLET.write(stored))).toEqual({ ok: true, value: stored });
  });

  test('ordinary foes follow a script, and the two bosses are deep and change', () => {
    const scenarios = run.fights.map((fight) => optionOf(fight).scenario);
    const isScripted = scenarios.map(({ fighters }) => fighters[1].moves.some(({ weight }) => weight));
    expect(isScripted).toEqual([true, true, true, false, true, true, false]);
    for (const step of [3, 6]) {
      const { depth, changed } = studyBoss(scenarios[step]!);
      expect(depth).toBeGreaterThanOrEqual(0.25);
      expect(changed).toBeGreaterThan(0.1);
    }
  });

  test('a boss’s second-half move is not counted where it is only one of several equals', () => {
    const { fights } = runThrough('fresh 4', 'isolde', 1, best, 4);
    const { scenario } = fights[3]!.paths[0]!.options[best(fights[3]!.paths[0]!.options, 3)]!;
    expect(studyBoss(scenario as never).changed).toBeGreaterThan(0.1);
  });

  test('at five moves, the player picks the one to give up', () => {
    const fight = { ...run.fights[1]!, choice: null, isWon: false };
    const hero = { ...optionOf(fight).scenario.fighters[0], moves: HEROES[0]!.moves };
    const path = pathAt(
      { seed: 'badger', heroId: 'rowan', step: 1, isHard: false },
      hero,
      foeOn(pathOf(fight)),
      new FoeSizer(),
    );
    const { swaps = [] } = path.options[0]!;
    expect(swaps.length).toBeGreaterThan(2);
    for (const [swap, { reward }] of swaps.entries()) {
      const chosen = withChoice(
        { ...run, fights: [{ ...fight, path: 0, paths: [path] }] },
        'reward',
        0,
        swap,
      );
      const names = optionOf(chosen.fights[0]!).scenario.fighters[0].moves.map(({ name }) => name);
      expect(names).toEqual(hero.moves.map(({ name }) => name).with(reward!.move!, reward!.title));
    }
  });

  test('no loss raises a score', () => {
    const error = fc.double({ min: 0, max: 0.6, noNaN: true });
    fc.assert(
      fc.property(
        fc.array(fc.array(error, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 7 }),
        fc.nat(),
        error,
        (tries, place, lost) => {
          const fights = tries.map((errors, at) => ({
            ...run.fights[at]!,
            errors,
            losses: errors.length - 1,
          }));
          const scoreOf = (played: typeof fights) => summaryOf({ ...run, fights: played }).score!;
          const at = place % fights.length;
          const { errors, losses } = fights[at]!;
          const retried = fights.with(at, { ...fights[at]!, errors: [lost, ...errors], losses: losses + 1 });
          const ended = [...fights, { ...run.fights[at]!, errors: [lost], losses: 1, isWon: false }];
          expect(scoreOf(retried)).toBeLessThanOrEqual(scoreOf(fights));
          expect(scoreOf(ended)).toBeLessThanOrEqual(scoreOf(fights));
        },
      ),
    );
  });

  test('worse rewards meet the same foes, and are felt', () => {
    const poor = runThrough('badger', 'rowan', 1, worst, 4);
    expect(foesOf(poor)).toEqual(foesOf(run).slice(0, 4));
    for (const step of [1, 2, 3]) expect(winsOf(poor)[step]).toBeLessThan(winsOf(run)[step]! - 0.03);
    expect(summaryOf(poor).score).toBeLessThan(summaryOf(run).score!);
  });
});

// A tip tells only what the foe's moves do, or warns of the last of them.
test.each(FOE_KINDS.filter(({ trick }) => /likely at|worth a parry|be ready/.test(trick)))(
  'perfect play heeds the tip “$trick”',
  ({ build }) => {
    for (const { id } of HEROES) {
      const design = (strength: number) => ({
        name: 'Foe',
        hp: 70,
        ...build(Math.round(6 * strength), Math.round(19 * strength)),
      });
      const arena = arenaOf(...new FoeSizer().size([firstHero(id)], design, 0.85).fighters);
      const solution = solved(arena);
      const parries = { warned: [0, 0], otherwise: [0, 0] };
      for (let seed = 0; seed < 60; seed++)
        for (const { before, event } of simulate(arena, solution, ['perfect', 'perfect'], seed).turns as {
          before: PositionOf<'arena'>;
          event: string;
        }[]) {
          if (before.mover !== 0) continue;
          const heavy = scriptAt(arena, { ...before, mover: 1 })![arena.fighters[1].moves.length] ?? 0;
          const tally = parries[before.effects?.[1].length || heavy > 0.5 ? 'warned' : 'otherwise'];
          tally[0]! += Number(event === 'parry');
          tally[1]!++;
        }
      expect(parries.warned[0]! / parries.warned[1]!, id).toBeGreaterThan(
        parries.otherwise[0]! / parries.otherwise[1]!,
      );
    }
  },
);

test('a seed gives one run however it is typed, and each try its own dice', () => {
  const [run, again, other] = ['Old Mill', 'old  mill', 'Old Mile'].map((seed) =>
    advanced(newRun(seed, 'wren', DAY)),
  );
  expect(again!.fights).toEqual(run!.fights);
  expect(battleFor(again!).seed).toEqual(battleFor(run!).seed);
  expect(other!.fights).not.toEqual(run!.fights);
  expect(battleFor(withResult(run!, false)).seed).not.toBe(battleFor(run!).seed);
});

test('three losses end a run, and its summary tells how it went', () => {
  let run = advanced(withResult(withResult(advanced(newRun('a', 'wren', DAY)), false), true));
  run = withResult(withResult(withChoice(withChoice(run, 'foe', 1), 'reward', 2), false), false);
  expect(standingOf(run)).toEqual({ wins: 1, lives: 0, phase: 'lost' });
  expect(describeRun(summaryOf(run))).toMatch(
    /^Riposte Gauntlet a, as Wren: 1 of 7 beaten\n1\. .+% to win: won at try 2\n2\. .+ \(the harder foe\) with .+: lost 2 times$/,
  );
});

test('the score counts what was given away, and not who won', () => {
  const run = advanced(newRun('a', 'wren', DAY));
  const scoreAfter = (isWon: boolean, error: number) => summaryOf(withResult(run, isWon, error)).score;
  expect(scoreAfter(false, 0)).toBe(100);
  expect(scoreAfter(true, 0)).toBe(100);
  expect(scoreAfter(true, 0.3)).toBe(70);
});

test('a new run keeps the last one, unless no battle of it was fought', () => {
  const [run, next] = [advanced(newRun('a', 'wren', DAY)), newRun('b', 'rowan', DAY)];
  expect(withNewRun({ run, past: [] }, next)).toEqual({ run: next, past: [] });
  expect(withNewRun({ run: withResult(run, true), past: [] }, next).past).toMatchObject([
    { seed: 'a', ending: 'given up' },
  ]);
});

test('a streak counts the days running whose own Gauntlet was played out', () => {
  const on = (day: string, more: Partial<RunSummary> = {}): RunSummary => ({
    ...{ seed: day, day, hero: 'wren', isHinted: false, ending: 'lost', score: 90, fights: [] },
    ...more,
  });
  const runs = [
    on('2026-12-29'),
    on('2026-12-30', { seed: 'otter' }),
    on('2026-12-31'),
    on('2027-01-01'),
    on('2027-01-02', { ending: 'given up' }),
  ];
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => dailyOf(runs, today))).toEqual([
    { done: runs[3], streak: 2 },
    { done: null, streak: 2 },
    { done: null, streak: 0 },
  ]);
});

// These files are as released. They must open in every later release: never regenerate them.
describe('stored runs', () => {
  const stored = (version: number) =>
    readFileSync(join(FIXTURES, `stored/v${version}/gauntlet.json`), 'utf8');

  test('a run of version 1 keeps every fight, and goes on', () => {
    const { legs, ...older } = JSON.parse(stored(1)).run;
    const parsed = GAUNTLET.parse(stored(1));
    const run = (parsed.ok && parsed.value.run) as GauntletRun;
    expect(run).toMatchObject({ ...older, hero: 'isolde' });
    expect(run.fights.map((fight) => ({ ...fight, ...pathOf(fight) }))).toMatchObject(legs);

    const next = advanced(withResult(withChoice(run, 'reward', 0), true));
    expect(standingOf(next).phase).toBe('foe');
    expect(next.fights.at(-1)!.paths.length).toBe(2);
  });

  test('version 2 opens whole', () => {
    const { run, past } = JSON.parse(stored(2));
    expect(past).toHaveLength(1);
    expect(GAUNTLET.parse(stored(2))).toEqual({ ok: true, value: { run, past } });
  });
});
