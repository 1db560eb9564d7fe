/** The Gauntlet as it is stored. The run holds every fight whole, so that it outlasts a change in how they are made. */

import * as v from 'valibot';
import { PLAYERS } from '../../basics/sides';
import type { Cast } from '../../games/arena/rules/scenario';
import { scenarioSchema } from '../../files/scenario';
import { count, maybe, orElse, upTo } from '../../basics/schemas';
import { RECORD_ID } from '../../storage/record';
import { fileKind, type StoredFormat } from '../../storage/versioned';
import { HEROES } from '../ladder/fighters';

const FIRST_VERSION = v.object({
  run: v.looseObject({
    legs: v.array(v.looseObject({ trick: v.optional(v.unknown()), options: v.array(v.unknown()) })),
  }),
});
const FIRST_LEVELS = ['easy', 'easy', 'normal', 'normal', 'normal', 'normal', 'perfect'];
const NAMED = v.object({ scenario: v.object({ fighters: v.looseTuple([v.object({ name: v.string() })]) }) });

/** In version 1 a fight was a leg with one foe, who played at a level, and the seed picked the hero. */
function withPaths(older: object): object {
  if (!v.is(FIRST_VERSION, older)) return older;
  const { legs, ...run } = older.run;
  const first = legs[0]?.options[0];
  const hero = HEROES.find(({ name }) => v.is(NAMED, first) && first.scenario.fighters[0].name === name);
  const fights = legs.map(({ trick, options, ...leg }, step) => ({
    ...leg,
    paths: [{ trick, options }],
    path: 0,
    level: FIRST_LEVELS[step],
  }));
  return { run: { ...run, hero: hero?.id, fights } };
}

const FORMAT: StoredFormat = { name: 'riposte-gauntlet', migrations: [withPaths] };

export const runSeedSchema = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(40));
export const heroSchema = v.picklist(HEROES.map(({ id }) => id));

const text = orElse(v.string(), '');
const flag = orElse(v.boolean(), false);
const chance = orElse(v.nullable(v.number()), null);

const arenaSchema = v.pipe(
  scenarioSchema,
  v.guard((scenario): scenario is Cast => scenario.game === 'arena'),
);

const rewardSchema = v.object({
  kind: orElse(v.picklist(['move', 'term', 'body']), 'body'),
  title: text,
  detail: text,
  before: text,
  move: orElse(v.nullable(count), null),
  boon: maybe(v.string()),
});

const priced = {
  reward: orElse(v.nullable(rewardSchema), null),
  scenario: arenaSchema,
  /** The chance of winning with this reward. It is null in the window until a reward has been chosen. */
  win: chance,
};

const optionSchema = v.object({
  ...priced,
  /** For a hero who must give up a move for the reward: the fight without each move that could go. */
  swaps: maybe(v.pipe(v.array(v.object(priced)), v.readonly())),
});

const pathSchema = v.object({
  trick: text,
  isHard: flag,
  options: v.pipe(v.array(optionSchema), v.nonEmpty(), v.readonly()),
});

const fightSchema = v.pipe(
  v.object({
    paths: v.pipe(v.array(pathSchema), v.nonEmpty(), v.readonly()),
    /** The reference hero that the next foes are sized against. An older run lacks it, and uses the player's own hero. */
    par: maybe(arenaSchema),
    level: orElse(v.picklist(PLAYERS), 'perfect'),
    /** Which foe was chosen, and which reward. */
    path: orElse(v.nullable(upTo(1)), null),
    choice: orElse(v.nullable(upTo(2)), null),
    losses: orElse(count, 0),
    isWon: flag,
    /** For each battle of this fight, the chance that the player's moves gave away. */
    errors: orElse(v.array(v.number()), []),
  }),
  v.check(({ paths, path, choice }) => (choice ?? 0) < (paths[path ?? 0]?.options.length ?? 0)),
);

const common = {
  seed: orElse(runSeedSchema, '?'),
  hero: orElse(heroSchema, 'rowan'),
  /** The player's date when the run began, as 2026-12-26. */
  day: text,
  isHinted: flag,
};

const runSchema = v.object({
  ...common,
  /** The fights that the run has reached so far. */
  fights: v.pipe(v.array(fightSchema), v.readonly()),
  /** The id of the battle under way, from before its first move until its end has been counted. */
  battle: orElse(v.nullable(v.pipe(v.string(), v.regex(RECORD_ID))), null),
});

/** The summary that is kept once a run is over. */
const summarySchema = v.object({
  ...common,
  ending: orElse(v.picklist(['won', 'lost', 'given up']), 'given up'),
  /** Null if no battle of the run was reviewed. */
  score: chance,
  fights: orElse(
    v.array(
      v.object({
        foe: text,
        isHard: flag,
        reward: text,
        isBest: flag,
        win: chance,
        losses: orElse(count, 0),
        isWon: flag,
      }),
    ),
    [],
  ),
});

export type GauntletFight = v.InferOutput<typeof fightSchema>;
export type GauntletRun = v.InferOutput<typeof runSchema>;
export type RunSummary = v.InferOutput<typeof summarySchema>;

const storedSchema = v.object({
  run: v.nullable(runSchema),
  /** The earlier runs, the oldest first. */
  past: v.pipe(
    v.optional(v.array(maybe(summarySchema)), []),
    v.transform((runs) => runs.filter((run) => run !== undefined)),
  ),
});
export type StoredGauntlet = v.InferOutput<typeof storedSchema>;

export const GAUNTLET = fileKind('Gauntlet', FORMAT, storedSchema, { run: null, past: [] });
