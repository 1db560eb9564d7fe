import { expect, test } from 'vitest';
import { bestAction, matchupOf, oddsAt } from '#engine';
import { useMistakes } from '../../renderer/composables/useMistakes';
import { DUEL } from '../support/cases';
import { solved } from '../support/simulate';
import { launch, until, type Windowless } from '../support/windowless';

/** Plays the live battle out with the best moves. */
async function playWell({ battle }: Windowless) {
  const matchup = matchupOf(battle.view!.lineup.scenario, null);
  const solution = solved(matchup);
  while (battle.isUnderWay) {
    const position = battle.position!;
    await (battle.isComputersTurn
      ? battle.playComputer()
      : battle.choose(bestAction(matchup, position, oddsAt(solution, position).actions!)));
  }
}

test('perfect play wins three stars, which last across launches; a rung that is not open wins none', async () => {
  const app = await launch();
  for (const step of [1, 0])
    do {
      await app.fighting.climb({ hero: 'wren', step });
      await playWell(app);
    } while (app.battle.outcome !== 0);
  app.crash();
  expect((await launch(app.home)).history.home.progress).toEqual({ hero: 'wren', stars: { wren: [3] } });
});

test('trying again from a position leaves the battle and its results alone, and wins no stars', async () => {
  const app = await launch();
  await app.fighting.climb({ hero: 'rowan', step: 0 });
  await app.press('1');
  await app.battle.playComputer();
  const [{ id }, before] = [app.battle.view!, app.home.filesIn()];
  await app.fighting.branch(id, 1);
  await playWell(app);
  expect(app.home.filesIn()).toEqual({
    ...before,
    'arenaResults retry.txt': expect.stringContaining('has defeated'),
  });
  expect(await app.history.view(id)).toMatchObject({ value: { turns: { length: 2 } } });
  await app.history.loadHome();
  expect(app.history.home.progress!.stars).toEqual({});
});

test('practice serves each position that a person got wrong once, worst first', async () => {
  const app = await launch();
  for (let again = 0; again < 2; again++) {
    await app.open('duel.txt', DUEL.replace('157', '237'));
    await app.start({ rolls: [20, 20, 25] });
    await app.press('3', '3', '2');
  }
  const mistakes = app.mount(useMistakes).made;
  await until(() => mistakes.value);
  expect(mistakes.value!.map(({ moves }) => moves).sort()).toEqual([0, 1]);
  expect(mistakes.value![0]!.loss).toBeGreaterThan(mistakes.value![1]!.loss);
});
