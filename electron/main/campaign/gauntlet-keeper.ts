import { failure, itemAt, success, type Result } from '#engine/basics';
import {
  dailyOf,
  endedRuns,
  FIGHTS,
  isOver,
  optionOf,
  parNow,
  type SizedFight,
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
import type { ArenaFighter } from '#engine/games/arena';
import type { StoredFile } from '../../disk/stored-file';
import type { SolverThread } from '../../solver/thread';
import { today } from './today';

/** A key of everything that the next fight depends on. */
const keyOf = ({ seed, hero, fights }: GauntletRun): string =>
  JSON.stringify([
    seed,
    hero,
    ...fights.map(({ path, choice }) => [path, choice]),
    fights.map((fight) => optionOf(fight).reward?.move),
  ]);

/** Keeps the Gauntlet's runs. Each step is on disk before the window hears of it, so a kill takes none back. */
export class GauntletKeeper {
  private next: { key: string; prepared: Promise<Result<PreparedFight>> } | undefined;
  /** The foes of this run's fights, by all that they follow from. */
  private readonly sized = new Map<string, Promise<Result<SizedFight>>>();

  /** Sizing a boss can take a minute, so it has a thread of its own, and holds up no earlier fight. */
  constructor(
    private readonly file: StoredFile<typeof GAUNTLET.initial>,
    private readonly thread: SolverThread,
    private readonly sizer: SolverThread,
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
    this.sized.clear();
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
        this.sized.clear();
        return failure(`The next fight could not be made. ${prepared.reason}`);
      }
      if (run === this.run) this.keep(withFight(run, prepared.value));
    }
    const { run } = this;
    if (run && standingOf(run).phase === 'fight' && run.fights.length < FIGHTS.length) {
      void this.prepare(run);
      void this.sizeAhead(run);
    }
    return success(undefined);
  }

  private prepare(run: GauntletRun): Promise<Result<PreparedFight>> {
    if (this.next?.key !== keyOf(run))
      this.next = {
        key: keyOf(run),
        prepared: this.size(run, run.fights.length, parNow(run)).then((sized) =>
          sized.ok ? this.thread.run('nextFight', { run, sized: sized.value }) : sized,
        ),
      };
    return this.next.prepared;
  }

  private size({ seed, hero }: GauntletRun, step: number, par: ArenaFighter): Promise<Result<SizedFight>> {
    const key = JSON.stringify([seed, hero, step, par.hp, par.moves.map(({ name }) => name)]);
    const sized = this.sized.get(key) ?? this.sizer.run('sizeFight', { seed, heroId: hero, step, par });
    this.sized.set(key, sized);
    return sized;
  }

  /** Foes owe nothing to the player's choices, so the next boss is found while the fights before it are played. */
  private async sizeAhead(run: GauntletRun): Promise<void> {
    let par = parNow(run);
    for (let step = run.fights.length; step < FIGHTS.length && this.run?.seed === run.seed; step++) {
      const sized = await this.size(run, step, par);
      if (!sized.ok || itemAt(FIGHTS, step).isBoss) return;
      par = itemAt(sized.value, sized.value.length - 1).fighters[0];
    }
  }
}
