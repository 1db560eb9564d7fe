import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { nextTurn, resumeDice, writeRecord, type Turn } from '#engine';
import { boutOf, FIXTURES } from '../support/cases';
import { Riposte } from '../support/riposte';
import { compare, median, ms, note, quantile } from './measure';

const FRAME_MS = 1000 / 60;
const LASTING = 'Knight 250 Fireball\nOrc 250 Acid\n1 2\n1 2\n1 2\n';

async function withApp<T>(prepare: (riposte: Riposte) => void, use: (riposte: Riposte) => Promise<T>) {
  const riposte = new Riposte();
  riposte.configure({ speed: 'normal', hints: true });
  prepare(riposte);
  await riposte.launch();
  try {
    return await use(riposte);
  } finally {
    await riposte.dispose();
  }
}

/** The CPU time of all the app's processes so far, in milliseconds. */
const cpuTime = ({ app }: Riposte) =>
  app.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { cpu }) => sum + (cpu.cumulativeCPUUsage ?? 0) * 1000, 0),
  );

/**
 * Presses a key, and gives the time from its keydown until the move's line in the log is on screen. The
 * second half is Chromium's own presentation time for that text, from the Element Timing API.
 */
const WATCH_NEXT_MOVE = `void (window.painted = new Promise((done) => {
  let pressed;
  addEventListener('keydown', (event) => (pressed = event.timeStamp), { once: true, capture: true });
  const list = document.querySelector('.log ol');
  const moves = new MutationObserver(() => list.lastElementChild.setAttribute('elementtiming', 'move'));
  moves.observe(list, { childList: true });
  new PerformanceObserver((entries, observer) => {
    moves.disconnect();
    observer.disconnect();
    done(entries.getEntries()[0].renderTime - pressed);
  }).observe({ type: 'element' });
}))`;

/** By default the next press comes while the last move is still animating, which is the harder case. */
async function timeMove({ page }: Riposte, restMs = 200) {
  await page.evaluate(WATCH_NEXT_MOVE);
  await page.keyboard.press('2');
  const time = await page.evaluate<number>('window.painted');
  // A player is not in step with the frames.
  await pause(restMs + Math.random() * FRAME_MS);
  return time;
}

async function timeMoves(riposte: Riposte, count: number, restMs?: number) {
  const times: number[] = [];
  while (times.length < count) times.push(await timeMove(riposte, restMs));
  return times;
}

function reportLatency(subject: string, times: number[]) {
  const slow = quantile(times, 0.95);
  compare(
    subject,
    `95th percentile ${ms(slow)}, median ${ms(median(times))}, ${times.length} presses`,
    slow / FRAME_MS,
    { atMost: 3 },
    ' frames',
  );
}

export const keys = () =>
  withApp(
    () => undefined,
    async (riposte) => {
      await riposte.open('duel.txt', LASTING);
      await riposte.start();
      reportLatency('key press to painted result, at rest', await timeMoves(riposte, 100, 600));
      reportLatency('the same mid-animation', await timeMoves(riposte, 100));

      // V8 collects garbage once, some seconds after the work stops.
      await pause(25_000);
      const before = await cpuTime(riposte);
      await pause(10_000);
      note(
        'CPU while idle mid-battle',
        `${(((await cpuTime(riposte)) - before) / 100).toFixed(2)}% of one core over 10 s`,
      );

      const whileSolving: number[] = [];
      for (let hp = 1500; whileSolving.length < 100; hp--) {
        await riposte.open('large.txt', `Arena\nKnight ${hp} Axe\nOrc 1500 Club\n0 30\n0 12\n10 20\n`);
        await riposte.start();
        for (;;) {
          const time = await timeMove(riposte);
          if ((await riposte.page.locator('progress').count()) === 0) break;
          whileSolving.push(time);
        }
      }
      reportLatency('the same mid-animation, while solving', whileSolving);
    },
  );

function recordOfLength(moves: number) {
  const scenario = boutOf(LASTING);
  const battle = { matchup: scenario, turns: [] as Turn[] };
  const dice = resumeDice(battle, { seed: 1, rolls: null });
  while (battle.turns.length < moves) battle.turns.push(nextTurn(battle, 'potion', dice));
  return writeRecord({
    header: {
      startedAt: new Date().toISOString(),
      title: 'long',
      scenario,
      monster: null,
      players: ['human', 'human'],
    },
    battle,
  });
}

/** The 60 moves around a move number. Painting waits for a frame, so CPU time is the finer measure. */
const movesAround = (move: number) =>
  withApp(
    (riposte) => riposte.write('user-data/battles/long.riposte', recordOfLength(move - 40)),
    async (riposte) => {
      await riposte.button('Resume battle').click();
      await riposte.page.getByText('· best').waitFor();
      await timeMoves(riposte, 10);
      const before = await cpuTime(riposte);
      const time = median(await timeMoves(riposte, 60));
      return { time, cpu: ((await cpuTime(riposte)) - before) / 60 };
    },
  );

export async function longBattle() {
  const [early, late] = [await movesAround(100), await movesAround(10_000)];
  compare(
    'move 10,000 ÷ move 100, key to paint',
    `${ms(late.time)} ÷ ${ms(early.time)}`,
    late.time / early.time,
    { atMost: 2 },
  );
  compare('move 10,000 ÷ move 100, CPU', `${ms(late.cpu)} ÷ ${ms(early.cpu)}`, late.cpu / early.cpu, {
    atMost: 2,
  });
}

const OPEN_HISTORY = `new Promise((done) => {
  const start = performance.now();
  document.querySelector('nav button:last-child').click();
  const check = () => (document.querySelector('main li') ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(check));
  requestAnimationFrame(check);
})`;

const openHistoryOf = (battles: number) =>
  withApp(
    (riposte) => {
      const record = readFileSync(join(FIXTURES, 'stored/v1/duel.riposte'));
      for (let id = 0; id < battles; id++) riposte.write(`user-data/battles/${id}.riposte`, record);
    },
    async (riposte) => {
      const times: number[] = [];
      while (times.length < 15) {
        times.push(await riposte.page.evaluate<number>(OPEN_HISTORY));
        await riposte.button('Play').click();
        await pause(200);
      }
      return median(times);
    },
  );

export async function history() {
  const [few, many] = [await openHistoryOf(100), await openHistoryOf(1000)];
  compare('History of 1,000 ÷ History of 100', `${ms(many)} ÷ ${ms(few)}`, many / few, { atMost: 2 });
}

const SCROLL = `(async () => {
  const list = document.querySelector('[aria-label=Monsters]');
  const stamps = [];
  while (stamps.length <= 300) {
    list.scrollTop += 40;
    stamps.push(await new Promise(requestAnimationFrame));
  }
  return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
})()`;

export const roster = () =>
  withApp(
    () => undefined,
    async (riposte) => {
      await riposte.open(
        'monsters.txt',
        Array.from({ length: 10_000 }, (_, index) => `Beast_${index} 50 20 5\n`).join(''),
      );
      await pause(500);
      const frames = await riposte.page.evaluate<number[]>(SCROLL);
      note(
        'scrolling 10,000 monsters, 40 px a frame',
        `median frame ${ms(median(frames))}, 95th percentile ${ms(quantile(frames, 0.95))}`,
      );
    },
  );
