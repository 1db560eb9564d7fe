import { expect, test, vi } from 'vitest';
import { shallowRef, watch } from 'vue';
import { matchupOf } from '#engine/games';
import type { DuelSkirmishDraft } from '#engine/games/duel-skirmish';
import { useTuning } from '../../renderer/features/editor/useTuning';
import { useWins } from '../../renderer/games/arena/useWins';
import { useOddsOf } from '../../renderer/features/battle/odds';
import { ARENA_CASES, arenaOf } from '../support/arenas';
import { duelSkirmishOf, DUEL } from '../support/cases';
import { launch, until } from '../support/windowless';

async function tuningOf(text: string) {
  const app = await launch();
  await app.editing.adopt(duelSkirmishOf(text));
  const [first] = (app.work.draft as DuelSkirmishDraft).fighters;
  const matchup = () => app.work.scenario && matchupOf(app.work.scenario, null);
  const { made: tuning, unmount } = app.mount(() => useTuning(matchup, () => null));
  return { ...app, tuning, unmount, first };
}

test('the editor never shows an answer for older numbers', async () => {
  const { work, tuning, first } = await tuningOf(DUEL);
  await until(() => tuning.curve.value.length > 0);
  work.setText(first.name, 'Renamed');
  expect(tuning.study.value).toMatchObject({ value: { win: expect.closeTo(0.002, 3) } });

  work.setText(first.hp, '237');
  expect(tuning.opening.value).toBeNull();
  expect(tuning.study.value).toBeNull();
  expect(tuning.curve.value).toEqual([]);
  await until(() => tuning.curve.value.length > 0);
  expect(tuning.study.value).toMatchObject({ value: { win: expect.closeTo(0.494, 3) } });
  expect(Math.min(...tuning.curve.value.map(({ hp }) => hp))).toBeGreaterThan(140);
});

test('an arena’s odds come ahead of the rest of its study', async () => {
  const app = await launch();
  const arena = matchupOf(arenaOf(ARENA_CASES.standard.text), null);
  const { made: tuning } = app.mount(() =>
    useTuning(
      () => arena,
      () => null,
    ),
  );
  const seen: unknown[] = [];
  watch(tuning.opening, (opening) => seen.push([opening?.win, tuning.study.value]), {
    flush: 'sync',
    once: true,
  });
  await until(() => tuning.study.value);
  expect(seen).toEqual([[tuning.study.value!.ok && tuning.study.value!.value.win, null]]);
});

test('a balance found for older numbers is not proposed', async () => {
  const { work, tuning, first } = await tuningOf(DUEL);
  const balancing = tuning.makeFair(0.5, 'health');
  work.setText(first.hp, '10');
  await balancing;
  expect(tuning.proposal.value).toBeNull();
});

test('leaving the editor ends its solves', async () => {
  const { services, unmount } = await tuningOf('A 1500 X\nB 1500 Y\n0 300\n0 120\n100 200\n');
  await until(() => services.solver.isRunning);
  unmount();
  await until(() => !services.solver.isRunning);
  expect(services.solver.isRunning).toBe(false);
});

test('a battle takes over the solution of its set-up', async () => {
  const { mount, services } = await launch();
  const said = vi.spyOn(services.messenger, 'notify');
  const matchup = duelSkirmishOf(DUEL);
  const reportsOfAScreen = async () => {
    const { made, unmount } = mount(() => useOddsOf({ matchup, turns: [] }));
    await until(() => made.line.length === 1);
    unmount();
    return said.mock.calls
      .splice(0)
      .filter(([, told]) => (told as { progress?: unknown }).progress !== undefined).length;
  };
  expect(await reportsOfAScreen()).toBe(16);
  expect(await reportsOfAScreen()).toBe(0);
});

test('a cancelled solve is not begun again by the computer, only by the user', async () => {
  const app = await launch();
  await app.open('duel.txt', DUEL);
  await app.start({ players: ['perfect', 'human'] });
  const { made: odds } = app.mount(() => useOddsOf(app.battle.view!));
  odds.cancel();
  const run = vi.spyOn(app.services.solver, 'run');
  await app.battle.playComputer();
  expect(app.battle.view!.turns.length).toBe(1);
  expect(odds.status.is).toBe('cancelled');
  expect(run.mock.calls.filter(([, , watch]) => !watch)).toEqual([]);
  odds.retry();
  await until(() => odds.line.length === 2);
});

test('a long battle crosses the bridge as text, and its odds in pieces', async () => {
  const app = await launch();
  const header = {
    startedAt: '2026-01-01',
    title: '',
    scenario: duelSkirmishOf(DUEL),
    monster: null,
    players: ['human', 'human'],
  };
  const moves =
    '{"action":"potion","rolls":[20]}\n'.repeat(6) + '{"action":"potion","rolls":[]}\n'.repeat(4994);
  await app.open(
    'long.riposte',
    `${JSON.stringify({ format: 'riposte-battle', version: 1, ...header })}\n${moves}`,
  );
  const { id } = app.payload('replay');
  expect(await app.ask('history:view', { id })).toEqual({
    ok: true,
    value: { id, file: null, record: expect.any(String) },
  });

  const view = await app.history.view(id);
  const { made: odds } = app.mount(() => view.ok && useOddsOf(view.value));
  await until(() => odds && odds.line.length > 5000);
  expect(odds && [odds.line.length, odds.line[5000]]).toEqual([5001, odds && odds.line[6]]);
});

test('an edit to one of a cast solves again only their row and column, and a new name nothing', async () => {
  const app = await launch();
  const fighter = (hp: number) => `  - { name: F, health: ${hp}, moves: [{ name: Jab, damage: 2-5 }] }\n`;
  const cast = shallowRef(arenaOf(`fighters:\n${[10, 11, 12, 13].map(fighter).join('')}`));
  const solved = vi.spyOn(app.services.messenger, 'notify');
  const wins = app.mount(() =>
    useWins(
      {
        get cast() {
          return cast.value;
        },
      },
      () => [0, 1],
    ),
  ).made.cells;
  const cellsSolved = async () => {
    await until(() => !wins.value.flat().includes(undefined));
    return solved.mock.calls.splice(0).filter(([, told]) => (told as { progress?: unknown }).progress).length;
  };
  expect(await cellsSolved()).toBe(16);
  cast.value = arenaOf(`fighters:\n${[10, 20, 12, 13].map(fighter).join('').replace('F', 'G')}`);
  expect(await cellsSolved()).toBe(7);
  expect(wins.value[1]![0]!.win).toBeGreaterThan(0.99);
});
