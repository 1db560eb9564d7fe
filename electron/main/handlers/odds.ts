import { explain, oddsAt, success } from '#engine';
import type { Listener } from '../../solver/jobs';
import { solveTable } from '../../solver/table';
import type { HandlersOf, Services } from '../services';

export function oddsHandlers({ oracle, aside, messenger }: Services): HandlersOf<'odds'> {
  const newsFor =
    (ticket: number): Listener =>
    (news) => {
      messenger.notify('odds:news', { ticket, news });
    };
  return {
    'odds:at': async ({ matchup, positions, ticket }) => {
      const solution = await oracle.consult(matchup, newsFor(ticket));
      if (!solution?.ok) return solution;
      return success({
        exact: solution.value.exact,
        odds: positions.map((each) => oddsAt(solution.value, each)),
      });
    },
    'odds:explain': async ({ matchup, position, chosen, best, ticket }) => {
      const solution = await oracle.consult(matchup, newsFor(ticket));
      return solution?.ok ? success(explain(matchup, solution.value, position, chosen, best)) : solution;
    },
    'odds:table': ({ matchups, ticket }) => {
      aside.cancel();
      if (matchups.length === 0) return null;
      return solveTable(aside, matchups, (at, win) => {
        messenger.notify('odds:cell', { ticket, at, win });
      });
    },
    'odds:study': ({ matchup, ticket }) => oracle.run({ name: 'study', matchup }, newsFor(ticket)),
    'odds:trials': ({ matchup }) => oracle.run({ name: 'trials', matchup }),
    'odds:curve': ({ matchup, side, ticket }) =>
      oracle.run({ name: 'curve', matchup, side }, newsFor(ticket)),
    'odds:balance': ({ matchup, side, target, ticket }) =>
      oracle.run({ name: 'balance', matchup, side, target }, newsFor(ticket)),
    'odds:cancel': () => {
      oracle.cancel();
    },
    'odds:release': () => {
      oracle.release();
    },
  };
}
