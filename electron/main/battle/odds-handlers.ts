import type { HandlersOf, Services } from '../services';
import { untilAborted } from '../shell/slow-work';

export function oddsHandlers({ solver, tableThreads }: Services): HandlersOf<'odds'> {
  return {
    'odds:at': (request, watch) => solver.run('odds', request, watch),
    'odds:explain': (request, watch) => solver.run('explain', request, watch),
    'odds:study': (request, watch) => solver.run('study', request, watch),
    'odds:trials': (request, watch) => solver.run('trials', request, watch),
    'odds:curve': (request, watch) => solver.run('curve', request, watch),
    'odds:balance': (request, watch) => solver.run('balance', request, watch),
    'odds:table': (matchups, watch) => tableThreads.solve(matchups, watch),
    'odds:hold': (_, { signal }) => {
      solver.hold(signal);
      return untilAborted(signal);
    },
  };
}
