import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import {
  GAME_INFO,
  MAX_SEED,
  narrate,
  narrateTurn,
  nextTurn,
  outcomeOf,
  positionOf,
  resumeDice,
} from '#engine';
import type { BattleRecord, Dice, Luck, Move, Turn } from '#engine';
import type { History } from '../disk/history';
import { ResultsFile } from '../disk/results-file';

export const freshSeed = (): number => randomInt(MAX_SEED);

export const resultsFileFor = ({ header, battle }: BattleRecord, folder: string): ResultsFile =>
  new ResultsFile(join(folder, GAME_INFO[battle.matchup.game].results), narrate(battle), header.local?.path);

/** The battle being played. It owns the dice, and puts each move on disk before anyone sees it. */
export class LiveBattle {
  readonly record: BattleRecord;
  readonly luck: Luck;
  results: ResultsFile;
  /** Why the record is not current, if it is not. */
  recordFailure: string | null = null;
  private readonly turns: Turn[];
  private dice: Dice;

  constructor(
    readonly id: string,
    { header, battle }: BattleRecord,
    private readonly history: History,
    resultsFolder: string,
  ) {
    this.turns = [...battle.turns];
    const local = header.local ?? { path: null, seed: freshSeed(), rolls: null };
    this.record = { header: { ...header, local }, battle: { matchup: battle.matchup, turns: this.turns } };
    this.luck = local;
    this.dice = resumeDice(battle, local);
    // Writing it whole also clears a torn last line, which the next move would otherwise run on from.
    this.rewriteRecord();
    this.results = resultsFileFor(this.record, resultsFolder);
  }

  get isOver(): boolean {
    return outcomeOf(positionOf(this.record.battle)) !== null;
  }

  /** Throws a RuleError or a DiceError, having changed nothing, if the move cannot be played. */
  play(action: Move['action']): Turn {
    const { battle } = this.record;
    let turn: Turn;
    try {
      turn = nextTurn(battle, action, this.dice);
    } catch (error) {
      this.dice = resumeDice(battle, this.luck);
      throw error;
    }
    this.turns.push(turn);
    if (this.recordFailure !== null || !this.history.append(this.id, turn).ok) this.rewriteRecord();
    this.results.add(narrateTurn(battle.matchup, turn));
    return turn;
  }

  private rewriteRecord(): void {
    const written = this.history.write(this.id, this.record);
    this.recordFailure = written.ok ? null : written.reason;
  }
}
