/** A battle as JSON Lines: a header, then one line for each move, appended as it happens. */

import * as v from 'valibot';
import { success, type Result } from '../basics/result';
import { positionOf, replayMove } from '../battle/battle';
import { DiceError, MAX_SEED } from '../battle/dice';
import { RuleError } from '../battle/rules';
import { forBoth, lookOf, SIDES, type Pair, type Player } from '../basics/sides';
import { outcomeOf, type Outcome } from '../battle/turn';
import { gameOf, type Battle, type GameName, type Turn } from '../games/table';
import { scenarioShape } from '../files/scenario';
import { count, maybe, orElse, upTo } from '../basics/schemas';
import { matchupIn, storedLineupEntries, withPick, type Rung } from './lineup';
import { damaged, parseJson, parseVersioned, stampOf, type StoredFormat } from './versioned';

const FORMAT: StoredFormat = {
  name: 'riposte-battle',
  migrations: [
    // The last move of version 1 did not say how the battle ended.
    (header) => ({ ...header, marksEnd: false }),
    // Versions 3 and 4 only add terms, which an older Riposte would drop without a word.
    (header) => header,
    (header) => header,
  ],
};

/** An id becomes a file name, so it may hold nothing that leads out of its folder. */
export const RECORD_ID = /^[\w-]{1,80}$/;

export const seedSchema = upTo(MAX_SEED);
export const rollsSchema = v.pipe(v.array(count), v.readonly());
export const actionSchema = v.pipe(v.string(), v.maxLength(20));

const date = v.pipe(
  v.string(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

const localSchema = v.object({
  path: orElse(v.nullable(v.string()), null),
  seed: orElse(seedSchema, 0),
  rolls: orElse(v.nullable(rollsSchema), null),
});

const headerSchema = v.object({
  startedAt: orElse(date, '1970-01-01T00:00:00.000Z'),
  ...storedLineupEntries,
  /** A second try at another battle, from part of the way through. It has a results file of its own, and counts for nothing. */
  isRetry: maybe(v.literal(true)),
  /** The player was shown hints. Only a battle that counts for something says so. */
  isHinted: maybe(v.literal(true)),
  /** What makes sense only on the machine that played the battle. It is neither exported nor imported. */
  local: maybe(localSchema),
});

const firstLineSchema = v.object({
  ...headerSchema.entries,
  start: v.optional(v.unknown()),
  marksEnd: orElse(v.boolean(), true),
});
const moveSchema = v.object({ action: actionSchema, rolls: rollsSchema });
const endSchema = v.object({ outcome: v.optional(v.picklist([...SIDES, 'both-fell'])) });

export type RecordHeader = v.InferOutput<typeof headerSchema>;

export interface BattleRecord {
  readonly header: RecordHeader;
  readonly battle: Battle;
}

/** The lines of some turns. The last move of a battle says how it ended, so that a list need not replay it. */
export const writeTurns = (turns: readonly Turn[]): string =>
  turns
    .map(
      ({ action, rolls, after }) =>
        `${JSON.stringify({ action, rolls, outcome: outcomeOf(after) ?? undefined })}\n`,
    )
    .join('');

export const writeRecord = ({ header, battle: { start, turns } }: BattleRecord): string =>
  `${JSON.stringify({ ...stampOf(FORMAT), ...header, start })}\n${writeTurns(turns)}`;

/** Replays every move against the rules. A last line that was cut off mid-write is dropped. */
function replay(
  { start: stored, marksEnd: _, ...first }: v.InferOutput<typeof firstLineSchema>,
  lines: readonly string[],
): Result<BattleRecord> {
  const turns: Turn[] = [];
  let where = 'its first line';
  try {
    const header = withPick(first);
    const matchup = matchupIn(header);
    const { rules } = gameOf(matchup);
    const start = v.safeParse(v.optional(rules.positions(matchup)), stored);
    if (!start.success) return damaged('it starts from a position that cannot come about.');
    const battle = { matchup, ...(start.output && { start: start.output }), turns };
    for (const [index, line] of lines.entries()) {
      where = `move ${turns.length + 1}`;
      const move = parseJson(line);
      const isUnfinished = index === lines.length - 1 && move === undefined;
      if (v.is(moveSchema, move)) turns.push(replayMove(rules, battle, move));
      else if (!isUnfinished && line.trim() !== '') return damaged(`${where} cannot be read.`);
    }
    return success({ header, battle });
  } catch (error) {
    if (!(error instanceof RuleError || error instanceof DiceError)) throw error;
    return damaged(`${where} breaks the rules. ${error.message}`);
  }
}

export function parseRecord(text: string): Result<BattleRecord> {
  const [first = '', ...lines] = text.split('\n');
  const header = parseVersioned(first, FORMAT, firstLineSchema);
  return header.ok ? replay(header.value, lines) : header;
}

export interface BattleSummary {
  readonly game: GameName;
  readonly names: Pair<string>;
  /** What each portrait is chosen from. */
  readonly looks: Pair<string>;
  readonly players: Pair<Player>;
  readonly outcome: Outcome | null;
  readonly moves: number;
  readonly startedAt: string;
  readonly rung?: Rung;
  readonly isRetry?: true;
  readonly gauntlet?: { readonly step: number; readonly lives: number };
  /** Whether the computer would draw each fighter's moves, whatever its level. */
  readonly isScripted: Pair<boolean>;
}

// Checking all of a large roster would take far longer than the rest of a summary.
const summarySchema = v.object({ ...firstLineSchema.entries, scenario: scenarioShape });

/** What a list shows of a record, from its first line and its last. It is replayed only if the last cannot tell how it ended. */
export function summariseRecord(text: string): Result<BattleSummary> {
  const [first = '', ...lines] = text.split('\n');
  const header = parseVersioned(first, FORMAT, summarySchema);
  if (!header.ok) return header;
  const { scenario, players, startedAt, rung, gauntlet, isRetry, marksEnd } = header.value;
  const whole = lines.filter((line) => line.trimEnd().endsWith('}'));
  const end = v.safeParse(endSchema, parseJson(whole.at(-1) ?? '{}'));

  const record = replay(header.value, marksEnd && end.success ? [] : lines);
  if (!record.ok) return record;
  const { battle } = record.value;
  const { rules, tactics } = gameOf(scenario);
  return success({
    game: scenario.game,
    names: forBoth((side) => battle.matchup.fighters[side].name),
    looks: forBoth((side) => lookOf(battle.matchup.fighters[side])),
    players,
    outcome: (end.success ? end.output.outcome : null) ?? outcomeOf(positionOf(rules, battle)),
    moves: whole.length,
    startedAt,
    ...(rung && { rung }),
    ...(isRetry && { isRetry }),
    ...(gauntlet && { gauntlet: { step: gauntlet.step, lives: gauntlet.lives } }),
    isScripted: forBoth(
      (mover) => tactics?.script?.(battle.matchup, { ...rules.opening(battle.matchup), mover }) !== undefined,
    ),
  });
}
