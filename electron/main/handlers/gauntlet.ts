import { battleFor, failure, newRun, standingOf, success, summariseRun, withReward } from '#engine';
import type { Attempt, GauntletView } from '#engine';
import { idFor } from '../../disk/history';
import { goLive, newRecord } from '../go-live';
import type { HandlersOf, Services } from '../services';
import { recordOf } from '../views';

/** The date where the player is, as 2026-12-26. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function gauntletHandlers(services: Services): HandlersOf<'gauntlet'> {
  const { runner, solver, desktop } = services;

  async function view(): Promise<Attempt<GauntletView>> {
    const advanced = await runner.advance();
    if (!advanced.ok) return advanced;
    const { run } = runner;
    const legs = run?.legs.map((leg) =>
      leg.choice === null
        ? { ...leg, options: leg.options.map((option) => ({ ...option, win: null })) }
        : leg,
    );
    return success({ run: run && { ...run, legs: legs ?? [] }, today: today() });
  }

  return {
    'gauntlet:view': view,

    'gauntlet:begin': (seed) => {
      runner.keep(newRun(seed ?? today()));
      return view();
    },

    'gauntlet:choose': (choice) => {
      const { run } = runner;
      if (run && standingOf(run).phase === 'reward') runner.keep(withReward(run, choice));
      return view();
    },

    'gauntlet:fight': async () => {
      const { run } = runner;
      if (!run || standingOf(run).phase !== 'fight')
        return failure('The Gauntlet has no fight waiting.', 'stale');
      const { lineup, seed } = battleFor(run);
      // A battle is recorded from its first move. Before that, the same one is simply begun again.
      const begun = run.battle === null ? undefined : recordOf(services, run.battle);
      const record = begun?.ok ? begun.value : newRecord(services, lineup, { seed, rolls: null });
      const id = (begun?.ok ? run.battle : null) ?? idFor(record);
      runner.keep({ ...run, battle: id });
      await solver.run('odds', { matchup: record.battle.matchup, positions: [] });
      return goLive(services, record, id);
    },

    'gauntlet:copy': () => {
      if (runner.run) desktop.copy(summariseRun(runner.run));
    },
  };
}
