/** A Gauntlet as it is stored. It holds every fight whole, so that it outlasts a change in how they are made. */

import * as v from 'valibot';
import type { Attempt } from '../attempt';
import type { Cast } from '../games/arena/scenario';
import { scenarioSchema } from '../scenario/scenario';
import { count, maybe, orElse, upTo } from '../schemas';
import { RECORD_ID } from './record';
import { parseVersioned, stampOf, type StoredFormat } from './versioned';

const FORMAT: StoredFormat = { name: 'riposte-gauntlet', migrations: [] };

export const runSeedSchema = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(40));

const text = orElse(v.string(), '');

const rewardSchema = v.object({
  kind: orElse(v.picklist(['move', 'term', 'body']), 'body'),
  title: text,
  detail: text,
  before: text,
  move: orElse(v.nullable(count), null),
  boon: maybe(v.string()),
});

const optionSchema = v.object({
  reward: orElse(v.nullable(rewardSchema), null),
  scenario: v.pipe(scenarioSchema, v.guard((scenario): scenario is Cast => scenario.game === 'arena')),
  /** Null while the window may not know it. */
  win: orElse(v.nullable(v.number()), null),
});

const legSchema = v.pipe(
  v.object({
    trick: text,
    options: v.pipe(v.array(optionSchema), v.nonEmpty(), v.readonly()),
    choice: orElse(v.nullable(upTo(2)), null),
    losses: orElse(count, 0),
    isWon: orElse(v.boolean(), false),
  }),
  v.check(({ options, choice }) => (choice ?? 0) < options.length),
);

const runSchema = v.object({
  seed: orElse(runSeedSchema, '?'),
  /** One for each fight that has been reached. */
  legs: v.pipe(v.array(legSchema), v.readonly()),
  /** The id of the battle under way, from before its first move until its end has been counted. */
  battle: orElse(v.nullable(v.pipe(v.string(), v.regex(RECORD_ID))), null),
  isHinted: orElse(v.boolean(), false),
});

export type Leg = v.InferOutput<typeof legSchema>;
export type GauntletRun = v.InferOutput<typeof runSchema>;

const storedSchema = v.object({ run: v.nullable(runSchema) });
type Stored = v.InferOutput<typeof storedSchema>;

const initial: Stored = { run: null };

export const GAUNTLET = {
  noun: 'Gauntlet',
  initial,
  parse: (stored: string): Attempt<Stored> => parseVersioned(stored, FORMAT, storedSchema),
  write: (stored: Stored): string => `${JSON.stringify({ ...stampOf(FORMAT), ...stored })}\n`,
};
