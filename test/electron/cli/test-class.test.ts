/** `riposte-cli test --class`, called in this process so that the few programs in the classes are each built once. */

import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, expect, test, vi } from 'vitest';
import type { Tested } from '#engine/grading';
import { testClass } from '../../../electron/cli/test-class';
import { testOptionsOf, type TestFlags } from '../../../electron/cli/test-options';
import * as terminal from '../../../electron/cli/terminal';
import { Tester } from '../../../electron/grading';
import { scratch } from '../../support/cli';
import { caseAt, CLASSES, SANDBOX, signal, zipOf } from '../../support/programs';

class RememberingTester extends Tester {
  private readonly known = new Map<string, Promise<Tested>>();

  override test(...[work, how]: Parameters<Tester['test']>) {
    if (!work.ok || !('sources' in work.value)) return super.test(work, how);
    const key = JSON.stringify([...work.value.sources]);
    if (!this.known.has(key)) this.known.set(key, super.test(work, how));
    return this.known.get(key)!;
  }
}

const tester = new RememberingTester(SANDBOX);
afterAll(() => tester.close());

async function mark(download: string, flags: Partial<TestFlags>) {
  const printed = vi.spyOn(terminal, 'printLines').mockClear().mockResolvedValue();
  const warned = vi.spyOn(console, 'error').mockClear().mockReturnValue();
  const options = testOptionsOf(undefined, [], { game: 'duel', class: download, ...flags });
  await testClass(tester, { game: 'duel', keys: undefined, signal }, download, options);
  return { stdout: printed.mock.calls.flat(2).join('\n'), stderr: warned.mock.calls.join('\n') };
}

test.each(CLASSES)('a zip from $from is marked', async ({ entries, submissions }) => {
  const here = scratch({ 'class.zip': zipOf(entries) });
  const { stdout } = await mark(here.path('class.zip'), {
    json: true,
    csv: here.path('marks.csv'),
    feedback: here.path('out'),
  });
  const marked = JSON.parse(stdout).submissions.map(
    ({ name, id, late, needsLook, passed }: Record<string, unknown>) => ({
      ...{ name, id, late },
      verdict: needsLook ? 'needs a look' : passed ? 'passes' : 'fails',
    }),
  );
  const hasPassed = submissions.every(({ verdict }) => verdict === 'passes');
  expect(JSON.parse(stdout).passed).toBe(hasPassed);
  expect(marked).toEqual(expect.arrayContaining(submissions.map((each) => expect.objectContaining(each))));
  expect(readdirSync(here.path('out'))).toHaveLength(submissions.length);
  expect(here.text('marks.csv')).toMatch(
    /^\ufeff"submission","passed","reads-file",.*"note","id","late","needsLook","score","outOf"\r\n/,
  );
});

const SHEETS: {
  from: string;
  why?: string;
  column?: string;
  max?: number;
  text: string;
  replaced?: string;
}[] = JSON.parse(readFileSync(caseAt('../classes.json'), 'utf8')).sheets;

async function giveBack({ from, column, text }: (typeof SHEETS)[number], replace?: true) {
  const { entries } = CLASSES.find((each) => each.from === from)!;
  const here = scratch({ 'class.zip': zipOf(entries), 'sheet.csv': text.replace(/FULL|PART|NONE/g, '') });
  const { stderr } = await mark(here.path('class.zip'), {
    sheet: here.path('sheet.csv'),
    column,
    replace,
    csv: here.path('out.csv'),
    feedback: here.path('out.zip'),
  });
  return { stderr, sheet: here.text('out.csv'), feedback: unzipSync(readFileSync(here.path('out.zip'))) };
}

const RETURNED: Record<string, [name: string, start: RegExp, said: RegExp]> = {
  Canvas: [
    'okaforada_4411_90210_main.cpp',
    /^Duel: feedback for okaforada\n/,
    /cannot pass on the feedback for moreaudi/,
  ],
  Moodle: [
    'Ada Okafor_4411_assignsubmission_file_/feedback.html',
    /^<!doctype/,
    /Cy Tanaka: empty → 18.67 \(14 of 15\)/,
  ],
  Blackboard: ['Ada Okafor aokafor feedback.html', /^<!doctype/, /Blackboard takes no zip/],
  Brightspace: [
    '4411-90210 - Ada Okafor - Oct 10, 2026 1104 AM/feedback.html',
    /^<!doctype/,
    /Zed Absent: empty, not filled in/,
  ],
};

test.each(SHEETS)(
  'the sheet from $from is filled in, and its feedback is as the site wants it: $why',
  async (each) => {
    const { from, why, text, replaced, max = 20 } = each;
    const filled = (sheet: string) =>
      sheet.replace(/FULL/g, String(max)).replace(/PART/g, '18.67').replace(/NONE/g, '');
    const { sheet, stderr, feedback } = await giveBack(each);
    expect(sheet).toBe(filled(text));
    expect(stderr).toContain(`scaled to a maximum of ${max}`);
    if (replaced) expect((await giveBack(each, true)).sheet).toBe(filled(replaced));
    if (why) return;
    const [name, start, said] = RETURNED[from]!;
    expect(strFromU8(feedback[name]!)).toMatch(start);
    expect(stderr).toMatch(said);
    if (from === 'Canvas')
      expect(unzipSync(feedback['tanakacy_4413_90230_my_game.zip']!)).toHaveProperty(['feedback.html']);
  },
);
