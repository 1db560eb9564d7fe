import * as v from 'valibot';
import { REQUESTS, type Channel, type Handlers } from '#engine';
import type { Services } from '../services';
import { appHandlers } from './app';
import { battleHandlers } from './battle';
import { fileHandlers } from './file';
import { historyHandlers } from './history';
import { oddsHandlers } from './odds';
import { programHandlers } from './program';
import { resultsHandlers } from './results';

export type Answerer = (channel: unknown, payload: unknown) => unknown;

const isChannel = (name: unknown): name is Channel =>
  typeof name === 'string' && Object.hasOwn(REQUESTS, name);

/** Answers the window's requests, each checked against the contract first. */
export function answererFor(services: Services): Answerer {
  const handlers: Handlers = {
    ...appHandlers(services),
    ...fileHandlers(services),
    ...battleHandlers(services),
    ...resultsHandlers(services),
    ...historyHandlers(services),
    ...programHandlers(services),
    ...oddsHandlers(services),
  };
  return (channel, payload) => {
    if (!isChannel(channel)) throw new Error('Refused: there is no such request.');
    const request = v.safeParse(REQUESTS[channel], payload);
    if (!request.success)
      throw new Error(`Refused: malformed ${channel} request. ${request.issues[0].message}`);
    // The schema and the handler were both picked by `channel`, which the compiler cannot follow.
    return (handlers[channel] as (request: unknown) => unknown)(request.output);
  };
}
