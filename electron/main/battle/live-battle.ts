import { randomInt } from 'node:crypto';
import { failure, success, type Result } from '#engine/basics';
import { DiceError, MAX_SEED, outcomeOf, RuleError, type Dice, type Luck } from '#engine/battle';
import { narrateTurn, nextTurn, positionOf, resumeDice, type Turn } from '#engine/games';
import type { BattleRecord } from '#engine/storage';
import type { History } from '../../disk/history';
import type { ResultsFile } from '../../disk/results-file';

export const freshSeed = (): number => randomInt(MAX_SEED);

/** The battle being played. It owns the dice, and puts each move on disk before anyone sees it. */
export class LiveBattle {
  record: BattleRecord;
  readonly luck: Luck;
  /** Whether History is current. A battle enters it with its first move. */
  recorded: Result<void> = success(undefined);
  private readonly turns: Turn[];
  private dice: Dice;

  constructor(
    readonly id: string,
    { header, battle }: BattleRecord,
    private readonly history: History,
    public results: ResultsFile | null,
  ) {
    this.turns = [...battle.turns];
    const local = header.local ?? { path: null, seed: freshSeed(), rolls: null };
    this.record = { header: { ...header, local }, battle: { ...battle, turns: this.turns } };
    this.luck = local;
    this.dice = resumeDice(battle, local);
    // Writing the whole record also clears a torn last line, which the next move would otherwise be appended to.
    if (this.turns.length > 0) this.recorded = history.write(id, this.record);
  }

  get isOver(): boolean {
    return outcomeOf(positionOf(this.record.battle)) !== null;
  }

  markHinted(): void {
    this.record = { ...this.record, header: { ...this.record.header, isHinted: true } };
    if (this.turns.length > 0) this.recorded = this.history.write(this.id, this.record);
  }

  /** Plays an action, and again up to `times` in all while the battle lasts. A failure changes nothing. */
  play(action: string, times = 1): Result<Turn[]> {
    const { battle } = this.record;
    const before = this.turns.length;
    try {
      do this.turns.push(nextTurn(battle, action, this.dice));
      while (this.turns.length < before + times && !this.isOver);
    } catch (error) {
      this.turns.length = before;
      this.dice = resumeDice(battle, this.luck);
      if (error instanceof DiceError) return failure(error.message, 'dice');
      if (error instanceof RuleError) return failure(error.message, 'rules');
      throw error;
    }
    const played = this.turns.slice(before);
    const isAppended = before > 0 && this.recorded.ok && this.history.append(this.id, played).ok;
    if (!isAppended) this.recorded = this.history.write(this.id, this.record);
    this.results?.add(played.map((turn) => narrateTurn(battle.matchup, turn)).join(''));
    return success(played);
  }
}
