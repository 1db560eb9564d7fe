import { failure, success, type Attempt } from '#engine/basics';
import { battleFor, newRun, standingOf, summariseRun, withReward } from '#engine/campaign';
import type { GauntletView } from '#engine/contract';
import { idFor } from '../../disk/history';
import { goLive, newRecord } from '../battle/go-live';
import type { HandlersOf, Services } from '../services';
import { recordOf } from '../battle/views';

/** The date where the player is, as 2026-12-26. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function gauntletHandlers(services: Services): HandlersOf<'gauntlet'> {
  const { gauntlet, solver, desktop } = services;

  async function view(): Promise<Attempt<GauntletView>> {
    const advanced = await gauntlet.advance();
    if (!advanced.ok) return advanced;
    const { run } = gauntlet;
    const fights = run?.fights.map((fight) =>
      fight.choice === null
        ? { ...fight, options: fight.options.map((option) => ({ ...option, win: null })) }
        : fight,
    );
    return success({ run: run && { ...run, fights: fights ?? [] }, today: today() });
  }

  return {
    'gauntlet:view': view,

    'gauntlet:begin': (seed) => {
      gauntlet.keep(newRun(seed ?? today()));
      return view();
    },

    'gauntlet:choose': (choice) => {
      const { run } = gauntlet;
      if (run && standingOf(run).phase === 'reward') gauntlet.keep(withReward(run, choice));
      return view();
    },

    'gauntlet:fight': async () => {
      const { run } = gauntlet;
      if (!run || standingOf(run).phase !== 'fight')
        return failure('The Gauntlet has no fight waiting.', 'stale');
      const { lineup, seed } = battleFor(run);
      // A battle is recorded from its first move. Before that, the same one is simply begun again.
      const begun = run.battle === null ? undefined : recordOf(services, run.battle);
      const record = begun?.ok ? begun.value : newRecord(services, lineup, { seed, rolls: null });
      const id = (begun?.ok ? run.battle : null) ?? idFor(record);
      gauntlet.keep({ ...run, battle: id });
      await solver.run('odds', { matchup: record.battle.matchup, positions: [] });
      return goLive(services, record, id);
    },

    'gauntlet:copy': () => {
      if (gauntlet.run) desktop.copy(summariseRun(gauntlet.run));
    },
  };
}
