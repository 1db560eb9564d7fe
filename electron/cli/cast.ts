/** The commands that ask the solver about a whole cast. */

import { describeMargin, itemAt, percent, plural } from '#engine/basics';
import type { Watch } from '#engine/contract';
import { gameOf, matchupOf, type Scenario } from '#engine/games';
import { describeBalance, describeWins, marginOf, meansOf, tableAsCsv } from '#engine/design';
import { TableThreads } from '../solver/table';
import { beside } from './beside';
import { usageError } from './exit';
import { load, type FileOptions } from './load';
import { placeOfFighter } from './matchup';
import { rounded } from './odds';
import { answer, print, showProgress } from './terminal';

function castIn(scenario: Scenario, flag: string): NonNullable<ReturnType<typeof gameOf>['cast']> {
  const { cast, title } = gameOf(scenario);
  if (!cast) throw usageError(`${flag} goes with a cast of fighters, and this is a ${title}.`);
  return cast;
}

async function withThreads<T>(
  work: (threads: TableThreads, watch: Watch<unknown>) => Promise<T>,
): Promise<T> {
  const threads = new TableThreads(beside('solver.js'));
  const show = showProgress();
  let solved = 0;
  try {
    return await work(threads, {
      onProgress: () => {
        show(`${plural(++solved, 'matchup')} solved`);
      },
    });
  } finally {
    show('');
    await threads.end();
  }
}

/** Prints the table of who beats whom, in both orders. */
export async function table(file: string, options: FileOptions & { csv?: true }): Promise<void> {
  const { scenario } = load(file, options);
  const cast = castIn(scenario, '--table');
  const fighters = cast.fighters(scenario).map(({ name }) => name);
  const matchups = fighters.flatMap((_, row) =>
    fighters.map((_, column) => matchupOf(cast.pair(scenario, [row, column]), null)),
  );
  const found = (await withThreads((threads, watch) => threads.solve(matchups, watch))).map((odds) =>
    odds.ok ? odds.value : null,
  );
  const cells = fighters.map((_, row) => found.slice(row * fighters.length, (row + 1) * fighters.length));
  if (options.csv) return print(tableAsCsv(fighters, cells));

  const wins = cells.map((row) => row.map((cell) => cell && rounded(cell.win)));
  const accuracy = marginOf(found.filter((cell) => cell !== null));
  const means = meansOf(wins);
  const labels = fighters.map((name, at) => `${at + 1} ${name}`);
  const width = Math.max(...labels.map(({ length }) => length));
  const line = (label: string, texts: readonly string[]): string =>
    label.padEnd(width) + texts.map((text) => text.padStart(8)).join('');
  return answer(options, { ...accuracy, fighters, wins }, [
    "Each row's chance against each column, moving first unless the other is faster, under perfect play:",
    line('', [...fighters.map((_, at) => String(at + 1)), 'mean']),
    ...cells.map((row, at) =>
      line(itemAt(labels, at), [
        ...row.map((cell) =>
          cell ? (cell.exact ? percent(cell.win) : `~${percent(cell.win, true)}`) : 'no odds',
        ),
        Number.isNaN(means[at]) ? '' : percent(itemAt(means, at)),
      ]),
    ),
    ...(accuracy.margin
      ? [`~ marks an estimate, good to ${describeMargin(accuracy.margin)} points or better.`]
      : []),
    ...describeWins(fighters, wins, accuracy.margin),
  ]);
}

export async function balanceCast(file: string, options: FileOptions & { except?: string[] }): Promise<void> {
  const { scenario } = load(file, options);
  const all = castIn(scenario, '--cast').fighters(scenario);
  const leftOut = options.except?.map((typed) =>
    placeOfFighter(
      all.map(({ name }) => name),
      typed,
    ),
  );
  const places = [...all.keys()].filter((at) => !leftOut?.includes(at));
  if (places.length < 2) throw usageError('--except must leave two fighters or more.');
  const taking = places.map((at) => itemAt(all, at));

  const balanced = await withThreads((threads, watch) => threads.balance(scenario, places, watch));
  if (!balanced.ok) {
    const { reason } = balanced;
    const fighters = taking.map(({ name, hp }) => ({ name, hp, win: null }));
    return answer(options, { exact: false, fair: false, fighters, reason }, [`No odds. ${reason}`]);
  }
  const names = taking.map(({ name }) => name);
  const { places: pair, win: lead } = balanced.value.mostLopsided;
  const mostLopsided = { fighters: pair.map((at) => itemAt(names, at)), win: rounded(lead) };
  const fighters = balanced.value.fighters.map(({ hp, win }, at) => ({
    name: itemAt(taking, at).name,
    hp,
    win: rounded(win),
  }));
  return answer(options, { ...balanced.value, fighters, mostLopsided }, [
    ...fighters.map(
      ({ name, hp, win }, at) =>
        `  ${name}: ${hp} health (now ${itemAt(taking, at).hp}), and wins ${percent(win)} on average`,
    ),
    ...describeBalance(balanced.value, names),
  ]);
}
