import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from '../support/fixture';
import { caseAt, edited, zipOf } from '../support/programs';
import { drop } from '../support/riposte';

const PATIENT = { timeout: 120_000 };
test.slow();

async function look(page: Page, name: string) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

const RIGHT = readFileSync(caseAt('duel/compact.cpp'), 'utf8');
const WORK = [
  ...Array<string>(7).fill(RIGHT),
  edited(RIGHT, [['if (me.hp > me.start) me.hp = me.start;', '']]),
  edited(RIGHT, [['" wins!"', '" goes home for tea."']]),
  edited(RIGHT, [['    t = 1 - t;', '    return 0;']]),
  'int main( {',
];
const nameOf = (at: number) => `student${'abcdefghijkl'[at]}`;
const fileOf = (at: number, late = '') => `${nameOf(at)}_${late}${4400 + at}_${9000 + at}_main.cpp`;

test('a class of twelve is marked over two sittings, and goes back to its site', async ({ riposte }) => {
  let page = await riposte.launch();
  const status = () => page.getByRole('status', { name: 'Marking' });
  const mark = () => page.getByRole('status', { name: 'Mark', exact: true });
  const zip = join(riposte.home, 'Week 3.zip');
  writeFileSync(zip, zipOf(Object.fromEntries(WORK.map((source, at) => [fileOf(at), source]))));
  await expect(riposte.button('Open file…')).toBeVisible();
  await drop(page, zip);
  await expect(status()).toHaveText('11 students found. Nothing has run yet.');
  await page.getByLabel('Being late costs').fill('10');
  await riposte.button('Add a row of your own').click();
  await page.getByLabel('Points for Layout and comments').fill('5');
  await page.keyboard.press('Enter');
  await look(page, '1-new');
  await riposte.button('Test 11 students').click();
  await expect(status()).toHaveText('0 of 11 marked.', PATIENT);

  await riposte.button('Read 1 ending').click();
  await expect(page.getByRole('dialog')).toContainText('goes home for tea');
  await look(page, '2-endings');
  await page.keyboard.press('y');
  await page.keyboard.press('Escape');

  await riposte.button(nameOf(0)).click();
  for (const at of WORK.keys()) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(nameOf(at));
    const layout = page.getByLabel('Points for Layout and comments');
    await layout.fill('5');
    if (at === 7) {
      const cap = page.getByLabel('Points for Healing stops');
      await cap.pressSequentially('12j');
      await expect(page.getByRole('alert')).toContainText('12 is more than 1.');
      await expect(cap).toBeFocused();
      await cap.clear();
      await cap.pressSequentially('0,5');
      await page.getByLabel('Your comment').fill('=Nearly <b>there</b>');
      await expect(mark()).toHaveText('19.5 of 20');
      await expect(page.locator('mark').first()).toBeVisible();
      await look(page, '3-student');
    }
    if (at === 10) await riposte.button(/Give 0 for the/).click();
    await layout.press('l');
  }
  await expect(page.getByText('Nobody needs a look.')).toBeVisible();

  await riposte.kill();
  page = await riposte.launch();
  await page.getByRole('main').getByRole('button', { name: 'Mark a class' }).click();
  await expect(page.getByText('11 of 11 students marked')).toBeVisible();
  await look(page, '4-classes');
  await riposte.button('Open Week 3').click();
  await riposte.answerDialogs(riposte.write(fileOf(11, 'LATE_'), RIGHT));
  await riposte.button('one student’s file…').click();
  await riposte.button('Add').click();
  await expect(status()).toHaveText('11 of 12 marked.', PATIENT);

  // The student who was given 0 now hands in a working program, and a stray file comes with it.
  const later = {
    ...Object.fromEntries(WORK.map((source, at) => [fileOf(at), at === 10 ? RIGHT : source])),
    'battle.cpp': RIGHT,
  };
  await riposte.answerDialogs(riposte.write('later.zip', zipOf(later)));
  await riposte.button('a later zip…').click();
  await expect(page.getByRole('dialog')).toContainText('0 new, 1 changed and 10 as before');
  await look(page, '5-adding');
  await page.getByLabel('Whose is battle.cpp?').selectOption('nobody');
  await riposte.button('Add').click();
  await expect(status()).toHaveText('10 of 12 marked.', PATIENT);
  await page.getByLabel('Points for Healing stops').fill('6');
  await page.keyboard.press('Enter');
  await look(page, '6-table');
  await riposte.button(nameOf(10)).click();
  await expect(mark()).toHaveText('20 so far, of 25');
  await look(page, '7-changed');
  await page.keyboard.press('n');
  for (const [at, total] of [
    [10, 25],
    [11, 22.5],
  ] as const) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(nameOf(at));
    await page.getByLabel('Points for Layout and comments').fill('5');
    await page.keyboard.press('Enter');
    await expect(mark()).toHaveText(`${total} of 25`);
    await page.keyboard.press('j');
  }
  await riposte.button('Back').click();

  const sheet = (marks: (number | string)[]) =>
    [
      'Student,ID,Quiz (1),Duel (2)',
      '  Points Possible,,5,100',
      ...marks.map((each, at) => `"Student, ${'abcdefghijklm'[at]}",${4400 + at},3,${each}`),
    ].join('\r\n');
  await riposte.answerDialogs(riposte.write('grades.csv', sheet(Array(13).fill(''))));
  await riposte.button('Fill in the site’s sheet…').click();
  await page.getByLabel('Column').selectOption('Duel (2)');
  await expect(page.getByRole('dialog')).toContainText(
    /12 marks for “Duel \(2\)”, scaled to a maximum of 100.*There is no submission/,
  );
  await look(page, '8-sheet');
  await riposte.button('Save the filled sheet').click();
  await expect(riposte.button('Show in folder')).toBeVisible();
  // Of 25 points: half of the cap's 6 is lost, the program that exits early keeps 11, and lateness costs a tenth.
  expect(readFileSync(join(riposte.results, 'grades marked.csv'), 'utf8')).toBe(
    sheet([...Array(7).fill(100), 88, 100, 44, 100, 90, '']),
  );
  await riposte.button('Close').click();

  await riposte.button('Save feedback').click();
  await expect.poll(() => existsSync(join(riposte.results, 'Week 3 feedback.zip'))).toBe(true);
  const pages = unzipSync(readFileSync(join(riposte.results, 'Week 3 feedback.zip')));
  const feedback = strFromU8(pages[fileOf(7)]!);
  expect(feedback).toMatch(/Week 3[^]*Mark: 22 of 25[^]*=Nearly <b>there[^]*Failed: Healing stops/);
  expect(feedback).not.toContain('studenta');

  await riposte.button('Marking').click();
  await riposte.button('Delete…').click();
  await riposte.button('Delete').click();
  await expect.poll(() => readdirSync(join(riposte.userData, 'classes'))).toEqual([]);
});

// Each kill costs a launch, so the usual run makes few. KILLS=50 makes more.
test('a kill at a random moment loses no verdict that was shown and no mark that was entered', async ({
  riposte,
}) => {
  const kills = Number(process.env.KILLS ?? 3);
  test.setTimeout(60_000 + kills * 20_000);
  const zip = join(riposte.home, 'Week 4.zip');
  const files = Array.from({ length: 200 }, (_, at) => [
    `s${at}_${at}_9000_main.cpp`,
    `${at % 4 === 3 ? RIGHT : 'int main( {'}// ${at}`,
  ]);
  writeFileSync(zip, zipOf(Object.fromEntries(files)));
  let page = await riposte.launch();
  await expect(riposte.button('Open file…')).toBeVisible();
  await drop(page, zip);
  const tested = async () => {
    const status = await page.getByRole('status', { name: 'Marking' }).innerText();
    return status.includes('found') ? 0 : Number(/(\d+) of 200 tested/.exec(status)?.[1] ?? 200);
  };

  for (let round = 1; round <= kills; round++) {
    if ((await tested()) < 200) await riposte.button(/^Test \d+ student/).click();
    await page.waitForTimeout(Math.random() * 3000);
    const shown = await tested();
    await riposte.button('s0').click();
    await page.getByLabel('Points for Reads its file').fill(String(round / 100));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status', { name: 'Mark', exact: true })).toContainText(
      `${round / 100} so far`,
    );
    await page.waitForTimeout(50 + Math.random() * 100);
    await riposte.kill();

    page = await riposte.launch();
    await riposte.button('Marking').click();
    await riposte.button('Open Week 4').click();
    expect(await tested()).toBeGreaterThanOrEqual(shown);
    await riposte.button('s0').click();
    await expect(page.getByLabel('Points for Reads its file')).toHaveValue(String(round / 100));
    await riposte.button('Back').click();
  }
});
