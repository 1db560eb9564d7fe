import { oddsAt, openingOf, SIDES } from '#engine';
import type { HandlersOf, Services } from '../services';

export function oddsHandlers({ oracle }: Services): HandlersOf<'odds'> {
  return {
    'odds:solve': async (bout) => {
      const solution = await oracle.solve(bout);
      if (!solution?.ok) return solution;
      return { ok: true, value: { exact: solution.value.exact, ...oddsAt(solution.value, openingOf(bout)) } };
    },
    'odds:at': ({ bout, positions }) => {
      const isPossible = positions.every(({ hp }) =>
        SIDES.every((side) => hp[side] <= bout.fighters[side].hp),
      );
      if (!isPossible) throw new Error('Refused: a health is above its start.');
      const solution = oracle.peek(bout);
      return solution && positions.map((position) => oddsAt(solution, position));
    },
    'odds:cancel': () => {
      oracle.cancel();
    },
  };
}
