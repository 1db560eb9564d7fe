import { oddsAt, success } from '#engine';
import type { Listener } from '../../solver/jobs';
import type { HandlersOf, Services } from '../services';

export function oddsHandlers({ oracle, messenger }: Services): HandlersOf<'odds'> {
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
    'odds:study': ({ matchup, ticket }) => oracle.run({ name: 'study', matchup, side: 0 }, newsFor(ticket)),
    'odds:curve': ({ matchup, side, ticket }) =>
      oracle.run({ name: 'curve', matchup, side }, newsFor(ticket)),
    'odds:balance': ({ matchup, side, ticket }) =>
      oracle.run({ name: 'balance', matchup, side }, newsFor(ticket)),
    'odds:cancel': () => {
      oracle.cancel();
    },
    'odds:release': () => {
      oracle.release();
    },
  };
}
