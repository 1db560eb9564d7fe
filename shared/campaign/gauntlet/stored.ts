/** A Gauntlet as it is stored. It holds every fight whole, so that it outlasts a change in how they are made. */

import * as v from 'valibot';
import type { Attempt } from '../../basics/attempt';
import type { Cast } from '../../games/arena/rules/scenario';
import { scenarioSchema } from '../../files/scenario';
import { count, maybe, orElse, upTo } from '../../basics/schemas';
import { RECORD_ID } from '../../storage/record';
import { parseVersioned, stampOf, type StoredFormat } from '../../storage/versioned';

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
  scenario: v.pipe(
    scenarioSchema,
    v.guard((scenario): scenario is Cast => scenario.game === 'arena'),
  ),
  /** Null while the window may not know it. */
  win: orElse(v.nullable(v.number()), null),
});

const fightSchema = v.pipe(
  v.object({
    trick: text,
    options: v.pipe(v.array(optionSchema), v.nonEmpty(), v.readonly()),
    choice: orElse(v.nullable(upTo(2)), null),
    losses: orElse(count, 0),
    isWon: orElse(v.boolean(), false),
  }),
  v.check(({ options, choice }) => (choice ?? 0) < options.length),
);

const runSchema = v.pipe(
  v.object({
    seed: orElse(runSeedSchema, '?'),
    legs: v.pipe(v.array(fightSchema), v.readonly()),
    /** The id of the battle under way, from before its first move until its end has been counted. */
    battle: orElse(v.nullable(v.pipe(v.string(), v.regex(RECORD_ID))), null),
    isHinted: orElse(v.boolean(), false),
  }),
  // One for each fight that has been reached. The file calls them legs.
  v.transform(({ legs, ...run }) => ({ ...run, fights: legs })),
);

export type GauntletFight = v.InferOutput<typeof fightSchema>;
export type GauntletRun = v.InferOutput<typeof runSchema>;

const storedSchema = v.object({ run: v.nullable(runSchema) });
type Stored = v.InferOutput<typeof storedSchema>;

const initial: Stored = { run: null };

export const GAUNTLET = {
  noun: 'Gauntlet',
  initial,
  parse: (stored: string): Attempt<Stored> => parseVersioned(stored, FORMAT, storedSchema),
  write({ run }: Stored): string {
    const stored = run && { seed: run.seed, legs: run.fights, battle: run.battle, isHinted: run.isHinted };
    return `${JSON.stringify({ ...stampOf(FORMAT), run: stored })}\n`;
  },
};
