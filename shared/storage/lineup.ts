/** A lineup is all that is needed to start the same battle again. */

import * as v from 'valibot';
import { PLAYERS, type Pair, type Player } from '../basics/sides';
import { gameOf, type Matchup, type Scenario } from '../games/table';
import { matchupOf } from '../games/any-game';
import { scenarioSchema } from '../files/scenario';
import { count, maybe, orElse, pairOf, upTo } from '../basics/schemas';

export interface Rung {
  readonly hero: string;
  /** The rung's number, counted from 0. */
  readonly step: number;
}

/** The index picked from a roster, if there is one. Records store it under this name. */
interface Picked {
  readonly monster: number | null;
}

export const NO_PICK: Picked = { monster: null };

export interface Lineup extends Picked {
  /** The name of the file or the sample that the scenario came from. */
  readonly title: string;
  readonly scenario: Scenario;
  readonly players: Pair<Player>;
  readonly file: number | null;
  /** The battle's hero and step, if it is on the ladder. */
  readonly rung?: Rung;
  /** The battle's place in a Gauntlet. Only the main process starts such a battle. */
  readonly gauntlet?: { readonly step: number; readonly lives: number; readonly trick: string };
}

export const lineupEntries = {
  title: v.pipe(v.string(), v.maxLength(300)),
  scenario: scenarioSchema,
  monster: v.nullable(count),
  players: pairOf(v.picklist(PLAYERS)),
  rung: v.optional(v.object({ hero: v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/)), step: upTo(99) })),
};

/** A lineup's fields as they are read from a record. All but the scenario have a default. */
export const storedLineupEntries = {
  title: orElse(lineupEntries.title, 'Untitled'),
  scenario: scenarioSchema,
  monster: orElse(lineupEntries.monster, null),
  players: orElse(pairOf(orElse(v.picklist(PLAYERS), 'human')), ['human', 'human']),
  rung: maybe(lineupEntries.rung),
  gauntlet: maybe(v.object({ step: upTo(99), lives: upTo(9), trick: orElse(lineupEntries.title, '') })),
};

/** Fills in a damaged record's `monster`, which is certain if its roster holds only one. */
export function withPick<Stored extends Picked & { scenario: Scenario }>(stored: Stored): Stored {
  const { scenario, monster } = stored;
  return monster === null && !gameOf(scenario).matchup(scenario, 1) ? { ...stored, monster: 0 } : stored;
}

export const matchupIn = ({ scenario, monster }: Picked & { scenario: Scenario }): Matchup =>
  matchupOf(scenario, monster);
