import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { draftOf, writeDraft } from '#engine/files';
import { nextTurn, resumeDice, SAMPLES, type ScenarioOf, type Turn } from '#engine/games';
import type { Roster } from '#engine/games/final-fight';
import { writeRecord } from '#engine/storage';
import { duelSkirmishOf, DUEL, FIXTURES, scenarioOf } from '../support/cases';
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
  const moves = new MutationObserver(() => {
    for (const part of list.lastElementChild.querySelectorAll('*')) part.setAttribute('elementtiming', 'move');
  });
  moves.observe(list, { childList: true });
  new PerformanceObserver((entries, observer) => {
    moves.disconnect();
    observer.disconnect();
    done(entries.getEntries()[0].renderTime - pressed);
  }).observe({ type: 'element' });
}))`;

/** By default the next press comes at any point of the last move's animation, which is the harder case. */
async function timeMove({ page }: Riposte, restMs = 50 + Math.random() * 450) {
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
      reportLatency('key press to painted result, at rest', await timeMoves(riposte, 100, 700));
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

/** Each move lays an effect, bites with another and ends a third. */
const FIGHTER = (name: string, effect: string) =>
  `  - { name: ${name}, health: 900, armor: 1, moves: [{ name: Jab, damage: 3-4 }, { name: Fang, damage: 1-2, crit: 30%, ${effect} }] }\n`;

export const arenaKeys = () =>
  withApp(
    () => undefined,
    async (riposte) => {
      await riposte.open(
        'arena.yaml',
        `fighters:\n${FIGHTER('Knight', 'poison: 1')}${FIGHTER('Orc', 'weaken: 1, turns: 2')}`,
      );
      await riposte.start();
      await riposte.page.getByText('to win').first().waitFor();
      reportLatency('key press to painted result, at rest', await timeMoves(riposte, 100, 700));
      reportLatency('the same mid-animation', await timeMoves(riposte, 100));
    },
  );

function recordOfLength(moves: number) {
  const scenario = duelSkirmishOf(LASTING);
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
  [...document.querySelectorAll('nav button')].find((tab) => tab.innerText === 'History').click();
  const check = () => (document.querySelector('main li') ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(check));
  requestAnimationFrame(check);
})`;

const openHistoryOf = (
  battles: number,
  record: string | Buffer = readFileSync(join(FIXTURES, 'stored/v1/duel.riposte')),
) =>
  withApp(
    (riposte) => {
      for (let id = 0; id < battles; id++) riposte.write(`user-data/battles/${id}.riposte`, record);
    },
    async (riposte) => {
      const times: number[] = [];
      while (times.length < 15) {
        times.push(await riposte.page.evaluate<number>(OPEN_HISTORY));
        await riposte.button('Play').click();
        await pause(200);
      }
      return { first: times[0]!, usual: median(times) };
    },
  );

const rosterOf = (length: number) =>
  Array.from({ length }, (_, index) => `Beast_${index} 50 20 5\n`).join('');

/** The record that the app writes for a fight from a roster of 10,000. */
const fightFromLargeRoster = () =>
  withApp(
    () => undefined,
    async (riposte) => {
      await riposte.open('monsters.txt', rosterOf(10_000));
      await riposte.start();
      await riposte.press('2');
      await riposte.result.waitFor();
      return Object.values(riposte.filesIn(join(riposte.userData, 'battles')))[0]!;
    },
  );

export async function history() {
  const few = await openHistoryOf(100);
  const record = await fightFromLargeRoster();
  const [header, ...moves] = record.split('\n');
  const { monsters } = scenarioOf(rosterOf(10_000)) as Roster;
  const older = { ...JSON.parse(header!), version: 1, scenario: { game: 'final-fight', monsters } };
  for (const [name, other] of [
    ['1,000 battles', await openHistoryOf(1000)],
    ['100 from a 10,000 roster', await openHistoryOf(100, record)],
    ['the same in version 1', await openHistoryOf(100, [JSON.stringify(older), ...moves].join('\n'))],
  ] as const) {
    const detail = `${ms(other.usual)} ÷ ${ms(few.usual)}; the first time, ${ms(other.first)} ÷ ${ms(few.first)}`;
    compare(`${name} ÷ 100 small ones`, detail, other.usual / few.usual, { atMost: 2 });
  }
}

/** From opening an exported battle until its odds are charted to the last move. */
const openRecordOf = (moves: number) =>
  withApp(
    (riposte) => riposte.write('long.riposte', recordOfLength(moves)),
    async (riposte) => {
      const start = performance.now();
      await riposte.openPath(join(riposte.home, 'long.riposte'));
      await riposte.page.getByRole('slider').press('End');
      await riposte.page.getByRole('img', { name: `after ${moves} moves` }).waitFor({ timeout: 120_000 });
      return performance.now() - start;
    },
  );

export async function longRecord() {
  const [short, long] = [await openRecordOf(125_000), await openRecordOf(500_000)];
  compare('opening 500,000 moves ÷ 125,000', `${ms(long)} ÷ ${ms(short)}`, long / short, { atMost: 5 });
}

const TIME_KEY = `void (window.typed = new Promise((done) => addEventListener('keydown', ({ timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp))), { once: true })))`;

/** Types a digit and takes it back by turns, so that a number stays legal. */
const typeIn = (text: string, field: string) =>
  withApp(
    (riposte) => riposte.write('file.txt', text),
    async (riposte) => {
      await riposte.openPath(join(riposte.home, 'file.txt'));
      await riposte.button('Edit').click();
      await riposte.page.getByLabel(field, { exact: true }).first().press('End');
      const times: number[] = [];
      while (times.length < 60) {
        await riposte.page.evaluate(TIME_KEY);
        await riposte.press(times.length % 2 ? 'Backspace' : '1');
        times.push(await riposte.page.evaluate<number>('window.typed'));
        await pause(80 + Math.random() * 170);
      }
      return median(times);
    },
  );

function castOfTwelve() {
  const six = SAMPLES.at(-1)!.scenario as ScenarioOf<'arena'>;
  const others = six.fighters.map((each) => ({ ...each, name: `Old ${each.name}`, hp: each.hp + 2 }));
  const fighters = [...six.fighters, ...others].map((each) => ({
    ...each,
    moves: [...each.moves, each.moves[0]!, each.moves[0]!].slice(0, 5),
  }));
  return writeDraft(draftOf({ ...six, fighters } as never));
}

const megabytes = ({ app }: Riposte) =>
  app.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize * 0.001024, 0),
  );

export async function editor() {
  const [small, large] = [
    await typeIn(rosterOf(10), 'Name of monster 0'),
    await typeIn(rosterOf(10_000), 'Name of monster 0'),
  ];
  compare('a key in 10,000 monsters ÷ in ten', `${ms(large)} ÷ ${ms(small)}`, large / small, { atMost: 2 });
  for (const field of ['Name', 'Health']) {
    const [duel, cast] = [await typeIn(DUEL, field), await typeIn(castOfTwelve(), field)];
    compare(`a key in a cast of twelve ÷ in a Duel: ${field}`, `${ms(cast)} ÷ ${ms(duel)}`, cast / duel, {
      atMost: 2,
    });
  }

  await withApp(
    () => undefined,
    async (riposte) => {
      const idle = await megabytes(riposte);
      let [peak, isWatching] = [idle, true];
      const watching = (async () => {
        // A collection in the main process can take the question's promise with it.
        for (; isWatching; await pause(50)) peak = Math.max(peak, await megabytes(riposte).catch(() => 0));
      })();
      await riposte.open('duel.txt', 'A 1500 X\nB 1500 Y\n50 150\n80 120\n100 200\n');
      await riposte.page.getByText('with perfect play').waitFor();
      await riposte.button('Edit').click();
      await pause(12_000);
      await riposte.page.getByLabel('Health').first().fill('1400');
      await pause(3000);
      await riposte.button('Make it fair').click();
      await riposte.button('Accept').click({ timeout: 120_000 });
      await riposte.button('Play').click();
      await pause(2000);
      isWatching = false;
      await watching;
      const left = `${((await megabytes(riposte)) - idle).toFixed(0)} MB after leaving`;
      compare('editing 1500 × 1500, peak above idle', left, peak - idle, { atMost: 450 }, ' MB');
    },
  );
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
      await riposte.open('monsters.txt', rosterOf(10_000));
      await pause(500);
      const frames = await riposte.page.evaluate<number[]>(SCROLL);
      note(
        'scrolling 10,000 monsters, 40 px a frame',
        `median frame ${ms(median(frames))}, 95th percentile ${ms(quantile(frames, 0.95))}`,
      );
    },
  );
