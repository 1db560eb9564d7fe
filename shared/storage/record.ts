/** A battle as JSON Lines: a header, then one line for each move, appended as it happens. */

import * as v from 'valibot';
import { PLAYERS } from '../odds/computer';
import { matchupOf, replayMove, RuleError, type Battle } from '../rules/battle';
import { DiceError, MAX_SEED } from '../rules/dice';
import type { Move, Turn } from '../rules/turn';
import { ACTIONS } from '../scenario/scenario';
import { count, pairOf, scenarioSchema } from '../scenario/schema';
import { damaged, parseJson, parseVersioned, type Stored } from './versioned';

const FORMAT = 'riposte-battle';
const VERSION = 1;

export const seedSchema = v.pipe(count, v.maxValue(MAX_SEED));
export const rollsSchema = v.pipe(v.array(count), v.readonly());
export const moveActionSchema = v.picklist([...ACTIONS, 'round']);

/** What it takes to start the same battle again. */
export const lineupEntries = {
  /** The name of the file or the sample that the scenario came from. */
  title: v.pipe(v.string(), v.maxLength(300)),
  scenario: scenarioSchema,
  monster: v.nullable(count),
  players: pairOf(v.picklist(PLAYERS)),
};

const headerSchema = v.object({
  startedAt: v.pipe(
    v.string(),
    v.check((date) => !Number.isNaN(Date.parse(date))),
  ),
  ...lineupEntries,
  /** What makes sense only on the machine that played the battle. It is neither exported nor imported. */
  local: v.optional(
    v.object({ path: v.nullable(v.string()), seed: seedSchema, rolls: v.nullable(rollsSchema) }),
  ),
});

const moveSchema = v.object({ action: moveActionSchema, rolls: rollsSchema });

export type RecordHeader = v.InferOutput<typeof headerSchema>;

export interface BattleRecord {
  readonly header: RecordHeader;
  readonly battle: Battle;
}

export const writeMove = ({ action, rolls }: Move): string => `${JSON.stringify({ action, rolls })}\n`;

export function writeRecord({ header, battle }: BattleRecord): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...header })}\n${battle.turns.map(writeMove).join('')}`;
}

/** Replays every move against the rules. A last line that was cut off mid-write is dropped. */
export function parseRecord(text: string): Stored<BattleRecord> {
  const [first = '', ...lines] = text.replace(/^\ufeff/, '').split('\n');
  const header = parseVersioned(first, FORMAT, VERSION, headerSchema);
  if (!header.ok) return header;

  const turns: Turn[] = [];
  let where = 'its first line';
  try {
    const battle = { matchup: matchupOf(header.value.scenario, header.value.monster), turns };
    for (const [index, line] of lines.entries()) {
      where = `move ${turns.length + 1}`;
      const move = parseJson(line);
      const isUnfinished = index === lines.length - 1 && move === undefined;
      if (v.is(moveSchema, move)) turns.push(replayMove(battle, move));
      else if (!isUnfinished && line.trim() !== '') return damaged(`${where} cannot be read.`);
    }
    return { ok: true, value: { header: header.value, battle } };
  } catch (error) {
    if (!(error instanceof RuleError || error instanceof DiceError)) throw error;
    return damaged(`${where} breaks the rules. ${error.message}`);
  }
}
