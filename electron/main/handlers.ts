import * as v from 'valibot';
import { REQUESTS, type Channel, type Handlers, type Reply, type Request } from '#engine/contract';
import type { Services } from './services';
import { appHandlers } from './shell/handlers';
import { battleHandlers } from './battle/handlers';
import { fileHandlers } from './files/handlers';
import { gauntletHandlers } from './campaign/handlers';
import { historyHandlers } from './battle/history-handlers';
import { oddsHandlers } from './battle/odds-handlers';
import { gradingHandlers } from './grading/handlers';
import { markingHandlers } from './marking/handlers';
import { resultsHandlers } from './battle/results-handlers';

export type Answerer = (channel: unknown, payload: unknown, work?: unknown) => unknown;

const SCHEMAS: { [C in Channel]: v.GenericSchema<unknown, Request<C>> } = REQUESTS;

const isChannel = (name: unknown): name is Channel =>
  typeof name === 'string' && Object.hasOwn(REQUESTS, name);

/** Answers the window's requests, each checked against the contract first. */
export function answererFor(services: Services): Answerer {
  const handlers: Handlers = {
    ...appHandlers(services),
    ...fileHandlers(services),
    ...battleHandlers(services),
    ...gauntletHandlers(services),
    ...resultsHandlers(services),
    ...historyHandlers(services),
    ...gradingHandlers(services),
    ...markingHandlers(services),
    ...oddsHandlers(services),
  };
  const answer = <C extends Channel>(
    channel: C,
    payload: unknown,
    work?: number,
  ): Promise<Reply<C> | undefined> => {
    const request = v.safeParse(SCHEMAS[channel], payload);
    if (!request.success)
      throw new Error(`Refused: malformed ${channel} request. ${request.issues[0].message}`);
    return services.slowWork.run<Reply<C>>(work, (watch) => handlers[channel](request.output, watch));
  };
  return (channel, payload, work) => {
    if (!isChannel(channel)) throw new Error('Refused: there is no such request.');
    return answer(channel, payload, typeof work === 'number' ? work : undefined);
  };
}
