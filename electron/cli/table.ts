import { describeWins, gameOf, itemAt, matchupOf, percent, type Scenario } from '#engine';
import { SolverPool } from '../solver/pool';
import { solveTable } from '../solver/table';
import { EXIT, Exit, usageError } from './exit';
import { rounded, type Answer } from './reports';
import type { SCRIPTS } from './threads';

/** Who beats whom, in both orders. */
export async function tableAnswer(scenario: Scenario, scripts: typeof SCRIPTS): Promise<Answer> {
  const { cast, title } = gameOf(scenario);
  if (!cast) throw usageError(`--table goes with a cast of fighters, and this is a ${title}.`);
  const fighters = cast.fighters(scenario).map(({ name }) => name);
  const matchups = fighters.flatMap((_, row) =>
    fighters.map((_, column) => matchupOf(cast.pair(scenario, [row, column]), null)),
  );

  const wins = fighters.map(() => fighters.map((): number | null => null));
  const pool = new SolverPool(scripts);
  const solved = await solveTable(pool, matchups, (at, win) => {
    itemAt(wins, Math.floor(at / fighters.length))[at % fighters.length] = win && rounded(win);
  });
  await pool.close();
  if (solved?.ok === false) throw new Exit(EXIT.file, `riposte-cli: ${solved.reason}`);

  const labels = fighters.map((name, at) => `${at + 1} ${name}`);
  const width = Math.max(...labels.map(({ length }) => length));
  const line = (label: string, cells: readonly string[]): string =>
    label.padEnd(width) + cells.map((cell) => cell.padStart(8)).join('');
  return {
    json: { exact: true, fighters, wins },
    lines: [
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
    ],
  };
}
