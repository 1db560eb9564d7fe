import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixture';
import { caseAt, edited, FAULTY } from '../support/programs';

const PATIENT = { timeout: 90_000 };
test.slow();

const expectAccessible = async (page: Page) =>
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

test('a source goes from the dialog to a failed check’s evidence, and passes when it is mended and saved', async ({
  riposte,
}) => {
  const page = await riposte.launch();
  const status = page.getByRole('status', { name: 'Testing' });
  const right = readFileSync(caseAt('duel/letter-menu.cpp'), 'utf8');

  await page.getByRole('main').getByRole('button', { name: 'Test your program' }).click();
  await riposte.answerDialogs(riposte.write('mine/duel.cpp', edited(right, FAULTY[0]!.edits)));
  await riposte.button('Choose a file…').click();
  await riposte.button('Run the tests').click();
  await expect(status).toHaveText('14 of 15 checks passed.', PATIENT);

  const failed = page.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Failed' }) });
  await expect(failed).toContainText(/started with 6870 health, and reached 69\d\d after a potion/);
  await expect(failed.getByRole('figure')).toContainText(/p⏎[^]*69\d\d/);
  await expect(page.locator('mark').first()).toBeVisible(PATIENT);
  await expectAccessible(page);
  await riposte.button('Save the report').click();
  await expect.poll(() => riposte.filesIn()['testReport.txt']).toMatch(/FAIL +potion-cap/);

  riposte.write('mine/duel.cpp', right);
  await expect(status).toHaveText('15 of 15 checks passed.', PATIENT);
  expect(readdirSync(join(riposte.home, 'mine'))).toEqual(['duel.cpp']);
});

test('a beginner is led from a first build error to full marks, and can run the program on the way', async ({
  riposte,
}) => {
  const page = await riposte.launch();
  const status = page.getByRole('status', { name: 'Testing' });
  const next = page.getByRole('list', { name: 'Checks' }).getByRole('listitem').first();
  const marked = page.locator('mark.first');
  const terminal = page.locator('.xterm-rows');
  const whole = readFileSync(caseAt('duel/compact.cpp'), 'utf8');
  const save = (...edits: [string, string][]) => riposte.write('mine/duel.cpp', edited(whole, edits));
  const stopsAtMenu: [string, string] = ['  int t = 0;', '  return 0;\n  int t = 0;'];
  const shoot = (name: string) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });

  await page.getByRole('main').getByRole('button', { name: 'Test your program' }).click();
  await riposte.answerDialogs(save(stopsAtMenu, ['#include <fstream>\n', '']));
  await riposte.button('Choose a file…').click();
  await riposte.button('Run the tests').click();
  await expect(marked).toContainText('ofstream book;', PATIENT);
  await expect(page.getByRole('region', { name: /The source/ })).toContainText('declared in <fstream>');
  await shoot('1-build');

  save(stopsAtMenu, ['x.start = x.hp;', 'x.start = x.hp = 100;']);
  await expect(next).toContainText(/Next: Reads its file.*does not show Ysolde’s health/, PATIENT);
  await expect(marked).toBeVisible(PATIENT);
  await shoot('2-file');

  save(['    t = 1 - t;', '    return 0;']);
  await expect(next).toContainText('It exits after the first move', PATIENT);
  await expect(page.getByText(/Mended since the last test: “Reads its file”/)).toBeVisible();
  await expect(marked).toBeVisible(PATIENT);
  await shoot('3-turns');

  save(["to_string(foe.hp)); break;\n    case '3':", "to_string(foe.hp));\n    case '3':"]);
  await expect(next).toContainText(
    /Next: The spell.*Health changed 2 times in one move.*line 29.*line 33/,
    PATIENT,
  );
  await shoot('4-break');
  await next.getByRole('button', { name: 'Play it again' }).click();
  await expect(terminal).toContainText(/casts Quagbolt[^]*Korvax drinks/, PATIENT);
  await expectAccessible(page);
  await shoot('4-again');

  save(['if (me.hp > me.start) me.hp = me.start;', 'if (me.hp > 200) me.hp = 200;']);
  await expect(next).toContainText(/Next: Healing stops/, PATIENT);
  await expect(marked).toBeVisible(PATIENT);
  await shoot('5-cap');

  riposte.write('mine/characterInfo.txt', 'Ada 9 Zap\n<b>Bo</b> 4 Gust\n5 6\n5 6\n1 2\n');
  save();
  await expect(status).toHaveText('15 of 15 checks passed.', PATIENT);
  await riposte.button('Run it myself').click();
  await expect(terminal).toContainText('Ada (9 HP) meets <b>Bo</b> (4 HP)', PATIENT);
  await page.keyboard.type('7');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('1\n');
  await expect(page.getByRole('status', { name: 'The program' })).toHaveText('The program exited.');
  await expect(
    page.getByRole('group').filter({ hasText: 'battleResults.txt, as it wrote it' }),
  ).toContainText('Ada wins!');
  await shoot('6-run');
  expect(readdirSync(join(riposte.home, 'mine')).sort()).toEqual(['characterInfo.txt', 'duel.cpp']);
});
