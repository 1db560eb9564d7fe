/** A battle as JSON Lines: a header, then one line for each move, appended as it happens. */

import * as v from 'valibot';
import { success, type Attempt } from '../attempt';
import { matchupOf, positionOf, replayMove, RuleError, type Battle } from '../battle/battle';
import { DiceError, MAX_SEED } from '../battle/dice';
import { forBoth, lookOf, PLAYERS, SIDES, type Pair, type Player } from '../battle/sides';
import { outcomeOf, type Move, type Outcome } from '../battle/turn';
import { gameOf, type GameName, type Turn } from '../games';
import { scenarioSchema, scenarioShape } from '../scenario/scenario';
import { count, pairOf, upTo } from '../schemas';
import { damaged, parseJson, parseVersioned, stampOf, type StoredFormat } from './versioned';

const FORMAT: StoredFormat = {
  name: 'riposte-battle',
  // Version 1 always began at the opening, and its last move did not say how the battle ended.
  migrations: [(header) => ({ ...header, start: undefined, marksEnd: false })],
};

/** An id becomes a file name, so it may hold nothing that leads out of its folder. */
export const RECORD_ID = /^[\w-]{1,80}$/;

export const seedSchema = upTo(MAX_SEED);
export const rollsSchema = v.pipe(v.array(count), v.readonly());
export const actionSchema = v.pipe(v.string(), v.maxLength(20));

/** What it takes to start the same battle again. */
export const lineupEntries = {
  /** The name of the file or the sample that the scenario came from. */
  title: v.pipe(v.string(), v.maxLength(300)),
  scenario: scenarioSchema,
  monster: v.nullable(count),
  players: pairOf(v.picklist(PLAYERS)),
  /** Where it stands on the ladder, if a win is to count there. */
  rung: v.optional(v.object({ hero: v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/)), step: upTo(99) })),
};

const headerSchema = v.object({
  startedAt: v.pipe(
    v.string(),
    v.check((date) => !Number.isNaN(Date.parse(date))),
  ),
  ...lineupEntries,
  /** A second try at another battle, from part of the way through. It has a results file of its own. */
  isRetry: v.optional(v.literal(true)),
  /** What makes sense only on the machine that played the battle. It is neither exported nor imported. */
  local: v.optional(
    v.object({ path: v.nullable(v.string()), seed: seedSchema, rolls: v.nullable(rollsSchema) }),
  ),
});

const firstLineSchema = v.object({
  ...headerSchema.entries,
  start: v.optional(v.unknown()),
  marksEnd: v.optional(v.boolean(), true),
});
const moveSchema = v.object({ action: actionSchema, rolls: rollsSchema });
const endSchema = v.object({ outcome: v.picklist([...SIDES, 'both-fell']) });

export type RecordHeader = v.InferOutput<typeof headerSchema>;

export interface BattleRecord {
  readonly header: RecordHeader;
  readonly battle: Battle;
}

export const writeMove = ({ action, rolls }: Move): string => `${JSON.stringify({ action, rolls })}\n`;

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
  first: v.InferOutput<typeof firstLineSchema>,
  lines: readonly string[],
): Attempt<BattleRecord> {
  const turns: Turn[] = [];
  let where = 'its first line';
  try {
    const matchup = matchupOf(first.scenario, first.monster);
    const start = v.safeParse(v.optional(gameOf(matchup).positions(matchup)), first.start);
    if (!start.success) return damaged('it starts from a position that cannot come about.');
    const battle = { matchup, ...(start.output && { start: start.output }), turns };
    for (const [index, line] of lines.entries()) {
      where = `move ${turns.length + 1}`;
      const move = parseJson(line);
      const isUnfinished = index === lines.length - 1 && move === undefined;
      if (v.is(moveSchema, move)) turns.push(replayMove(battle, move));
      else if (!isUnfinished && line.trim() !== '') return damaged(`${where} cannot be read.`);
    }
    const { startedAt, title, scenario, monster, players, rung, isRetry, local } = first;
    const extras = { ...(rung && { rung }), ...(isRetry && { isRetry }), ...(local && { local }) };
    return success({ header: { startedAt, title, scenario, monster, players, ...extras }, battle });
  } catch (error) {
    if (!(error instanceof RuleError || error instanceof DiceError)) throw error;
    return damaged(`${where} breaks the rules. ${error.message}`);
  }
}

export function parseRecord(text: string): Attempt<BattleRecord> {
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
}

// Checking all of a large roster would take far longer than the rest of a summary.
const summarySchema = v.object({ ...firstLineSchema.entries, scenario: scenarioShape });

/** What a list shows of a record, from its first line and its last. Only version 1 has to be replayed for that. */
export function summariseRecord(text: string): Attempt<BattleSummary> {
  const [first = '', ...lines] = text.split('\n');
  const header = parseVersioned(first, FORMAT, summarySchema);
  if (!header.ok) return header;
  const { scenario, players, startedAt, marksEnd } = header.value;

  const record = replay(header.value, marksEnd ? [] : lines);
  if (!record.ok) return record;
  const { battle } = record.value;
  const whole = lines.filter((line) => line.trimEnd().endsWith('}'));
  const last = parseJson(whole.at(-1) ?? '');
  return success({
    game: scenario.game,
    names: forBoth((side) => battle.matchup.fighters[side].name),
    looks: forBoth((side) => lookOf(battle.matchup.fighters[side])),
    players,
    outcome: v.is(endSchema, last) ? last.outcome : outcomeOf(positionOf(battle)),
    moves: whole.length,
    startedAt,
  });
}
