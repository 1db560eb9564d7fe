import { itemAt, percent } from '#engine/basics';
import { gameOf, matchupOf } from '#engine/games';
import { describeWins } from '#engine/odds';
import { TableThreads } from '../solver/table';
import { beside } from './beside';
import { usageError } from './exit';
import { load, type FileOptions } from './load';
import { rounded } from './odds';
import { answer } from './terminal';

/** Who beats whom, in both orders. */
export async function table(file: string, options: FileOptions): Promise<void> {
  const { scenario } = load(file, options);
  const { cast, title } = gameOf(scenario);
  if (!cast) throw usageError(`--table goes with a cast of fighters, and this is a ${title}.`);
  const fighters = cast.fighters(scenario).map(({ name }) => name);
  const matchups = fighters.flatMap((_, row) =>
    fighters.map((_, column) => matchupOf(cast.pair(scenario, [row, column]), null)),
  );

  const wins = fighters.map(() => fighters.map((): number | null => null));
  const threads = new TableThreads(beside('solver.js'));
  await threads.solve(matchups, {
    onProgress({ at, win }) {
      itemAt(wins, Math.floor(at / fighters.length))[at % fighters.length] = win && rounded(win);
    },
  });
  await threads.end();

  const labels = fighters.map((name, at) => `${at + 1} ${name}`);
  const width = Math.max(...labels.map(({ length }) => length));
  const line = (label: string, cells: readonly string[]): string =>
    label.padEnd(width) + cells.map((cell) => cell.padStart(8)).join('');
  return answer(options, { exact: true, fighters, wins }, [
    "Each row's chance against each column, moving first, under perfect play:",
    line(
      '',
      fighters.map((_, at) => String(at + 1)),
    ),
    ...wins.map((row, at) =>
      line(
        itemAt(labels, at),
        row.map((win) => (win === null ? 'no odds' : percent(win))),
      ),
    ),
    ...describeWins(fighters, wins),
  ]);
}
