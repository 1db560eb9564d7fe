/** Passes the window's questions about odds and balance to the solver's threads. */

import { success } from '#engine/basics';
import { replaceFile } from '../../disk/replace-file';
import type { HandlersOf, Services } from '../services';
import { untilAborted } from '../shell/slow-work';

export function oddsHandlers({ solver, tableThreads, dialogs, places }: Services): HandlersOf<'odds'> {
  return {
    'odds:at': (request, watch) => solver.run('odds', request, watch),
    'odds:explain': (request, watch) => solver.run('explain', request, watch),
    'odds:study': (request, watch) => solver.run('study', request, watch),
    'odds:trials': (request, watch) => solver.run('trials', request, watch),
    'odds:moves': ({ matchup }, watch) =>
      matchup.game === 'arena' ? solver.run('moves', { matchup }, watch) : success([]),
    'odds:curve': (request, watch) => solver.run('curve', request, watch),
    'odds:balance': (request, watch) => solver.run('balance', request, watch),
    'odds:table': async ({ matchups, isQuick }, watch) => {
      await tableThreads.solve(matchups, watch, isQuick);
    },
    'odds:balance-cast': ({ scenario, places }, watch) => tableThreads.balance(scenario, places, watch),
    'odds:save-table': async ({ csv }) => {
      const filter = { name: 'Spreadsheets', extensions: ['csv'] };
      const path = await dialogs.chooseSaveFile('Save the table', 'Who beats whom.csv', filter);
      if (path === null) return null;
      const written = replaceFile(path, csv);
      return written.ok ? success(places.short(path)) : written;
    },
    'odds:hold': (_, { signal }) => {
      solver.hold(signal);
      return untilAborted(signal);
    },
  };
}
