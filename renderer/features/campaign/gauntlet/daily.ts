import { plural } from '#engine/basics';
import { FIGHTS, winsIn, type Daily } from '#engine/campaign';

export function describeDaily({ done, streak }: Daily): string {
  const score = done?.score === null ? '' : `, score ${done?.score}`;
  const state = done
    ? `Today’s is done: ${winsIn(done)} of ${FIGHTS.length} beaten${score}.`
    : 'Today’s is still to do.';
  return streak > 0 ? `${state} Your streak is ${plural(streak, 'day')}.` : state;
}
