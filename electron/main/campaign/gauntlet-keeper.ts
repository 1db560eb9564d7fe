import { failure, success, type Attempt } from '#engine/basics';
import { outcomeOf } from '#engine/battle';
import {
  FIGHTS,
  standingOf,
  withResult,
  withFight,
  type GAUNTLET,
  type GauntletRun,
  type PreparedFight,
} from '#engine/campaign';
import { positionOf } from '#engine/games';
import type { BattleRecord } from '#engine/storage';
import type { StoredFile } from '../../disk/stored-file';
import type { SolverThread } from '../../solver/thread';

/** All that the next fight follows from. */
const pathOf = ({ seed, fights }: GauntletRun): string =>
  JSON.stringify([seed, ...fights.map(({ choice }) => choice)]);

/** Keeps the Gauntlet's run. Each step is on disk before the window hears of it, so a kill takes none back. */
export class GauntletKeeper {
  private next: { path: string; prepared: Promise<Attempt<PreparedFight>> } | undefined;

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

  /** Counts the end of a battle, if it is the one that the run waits for. */
  count(id: string, { battle }: BattleRecord): void {
    const outcome = outcomeOf(positionOf(battle));
    if (this.run?.battle === id && outcome !== null) this.keep(withResult(this.run, outcome === 0));
  }

  /** Adds the next fight if the run waits for it, and starts on the one after while the player reads and fights. */
  async advance(): Promise<Attempt<void>> {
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

  private prepare(run: GauntletRun): Promise<Attempt<PreparedFight>> {
    if (this.next?.path !== pathOf(run))
      this.next = { path: pathOf(run), prepared: this.thread.run('nextFight', { run }) };
    return this.next.prepared;
  }
}
