import { failure, success, type Result } from '#engine/basics';
import {
  dailyOf,
  endedRuns,
  FIGHTS,
  isOver,
  withNewRun,
  type RunSummary,
  standingOf,
  withResult,
  withFight,
  type GAUNTLET,
  type GauntletRun,
  type PreparedFight,
} from '#engine/campaign';
import type { HomeView } from '#engine/contract';
import type { StoredFile } from '../../disk/stored-file';
import type { SolverThread } from '../../solver/thread';
import { today } from './today';

/** All that the next fight follows from. */
const keyOf = ({ seed, hero, fights }: GauntletRun): string =>
  JSON.stringify([seed, hero, ...fights.map(({ path, choice }) => [path, choice])]);

/** Keeps the Gauntlet's runs. Each step is on disk before the window hears of it, so a kill takes none back. */
export class GauntletKeeper {
  private next: { key: string; prepared: Promise<Result<PreparedFight>> } | undefined;

  constructor(
    private readonly file: StoredFile<typeof GAUNTLET.initial>,
    private readonly thread: SolverThread,
  ) {}

  get run(): GauntletRun | null {
    return this.file.current.run;
  }

  keep(run: GauntletRun): void {
    this.file.update({ run });
  }

  get ended(): RunSummary[] {
    return endedRuns(this.file.current);
  }

  get atHome(): HomeView['gauntlet'] {
    const { run } = this;
    return { ...dailyOf(this.ended, today()), running: run && !isOver(run) ? standingOf(run) : null };
  }

  /** The last run joins the past ones in the same write, so a kill cannot come between. */
  begin(run: GauntletRun): void {
    this.file.update(withNewRun(this.file.current, run));
  }

  /** Counts the end of a battle, if it is the one that the run waits for. */
  count(id: string, isWon: boolean, error: number | undefined): void {
    if (this.run?.battle === id) this.keep(withResult(this.run, isWon, error));
  }

  /** Adds the next fight if the run waits for it, and starts on the one after while the player reads and fights. */
  async advance(): Promise<Result<void>> {
    while (this.run && standingOf(this.run).phase === 'waiting') {
      const { run } = this;
      const prepared = await this.prepare(run);
      if (!prepared.ok) {
        this.next = undefined;
        return failure(`The next fight could not be made. ${prepared.reason}`);
      }
      if (run === this.run) this.keep(withFight(run, prepared.value));
    }
    const { run } = this;
    if (run && standingOf(run).phase === 'fight' && run.fights.length < FIGHTS.length) void this.prepare(run);
    return success(undefined);
  }

  private prepare(run: GauntletRun): Promise<Result<PreparedFight>> {
    if (this.next?.key !== keyOf(run))
      this.next = { key: keyOf(run), prepared: this.thread.run('nextFight', { run }) };
    return this.next.prepared;
  }
}
