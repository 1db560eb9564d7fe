import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { success } from '#engine/basics';
import { newStudent, NOTHING_HANDED_IN, schemeFor, testKeyOf } from '#engine/marking';
import { Classes } from '../../electron/disk/classes';
import { caseAt, FAULTY, sourcesOfCase, testCase, tester } from '../support/programs';
import { Riposte } from '../support/riposte';
import { compare, median, ms, note, quantile } from './measure';

const FRAMES_WHILE_SCROLLING = `new Promise((done) => {
  const times = [];
  const step = (now) => {
    document.querySelector('.scroller').scrollTop += times.length % 60 < 30 ? 20 : -20;
    if (times.push(now) < 180) requestAnimationFrame(step);
    else done(times.slice(1).map((each, at) => each - times[at]));
  };
  requestAnimationFrame(step);
})`;

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Opens and scrolls a stored class in which everyone has one fault, and then adds correct students to it. */
async function classOf(size: number) {
  const riposte = new Riposte();
  const scheme = schemeFor('duel', { title: 'Week' });
  const { stored } = new Classes(join(riposte.userData, 'classes')).begin(scheme);
  const sources = Object.fromEntries(await sourcesOfCase(FAULTY[0]!));
  const checks = await testCase(FAULTY[0]!);
  await tester.close();
  const students = Array.from({ length: size }, (_, key) => {
    const attempt = {
      ...NOTHING_HANDED_IN,
      work: stored.keepWork(success({ sources: { ...sources, 'name.h': `// ${key}` } })),
    };
    stored.keepVerdict(testKeyOf(attempt, scheme), checks);
    return newStudent(key, { name: `s${key}`, id: null }, attempt);
  });
  stored.record({ label: 'adding work', students });

  const page = await riposte.launch();
  const shows = (count: number) =>
    page.getByText(`${count} of ${count} marked.`).waitFor({ timeout: 60_000 });
  try {
    const opens = [];
    for (let round = 0; round < 5; round++) {
      await riposte.button('Marking').click();
      await riposte.button('Open Week').waitFor();
      opens.push(await timed(async () => (await riposte.button('Open Week').click(), shows(size))));
    }
    const frame = quantile(await page.evaluate<number[]>(FRAMES_WHILE_SCROLLING), 0.95);
    const adds = [];
    for (let more = 1; more <= 3; more++) {
      await riposte.answerDialogs(
        riposte.write(`late${more}.cpp`, `${readFileSync(caseAt('duel/compact.cpp'))}// ${more}`),
      );
      adds.push(
        await timed(async () => {
          await riposte.button('one student’s file…').click();
          await page.getByLabel('Whose is').selectOption('new');
          await riposte.button('Add').click();
          await shows(size + more);
        }),
      );
    }
    return { open: median(opens), frame, add: median(adds) };
  } finally {
    await riposte.dispose();
  }
}

export async function book() {
  const [small, large] = [await classOf(30), await classOf(300)];
  const alone = await timed(() => testCase({ name: '', game: 'duel', path: caseAt('duel/compact.cpp') }));
  await tester.close();
  compare('adding one to 300 ÷ testing them alone', `${ms(large.add)} ÷ ${ms(alone)}`, large.add / alone, {
    atMost: 2,
  });
  compare('opening 300 ÷ 30', `${ms(large.open)} ÷ ${ms(small.open)}`, large.open / small.open, {
    atMost: 1.5,
  });
  note('a frame while scrolling 300; 30', `${ms(large.frame)}; ${ms(small.frame)}`);
}
