import { failure, success, type Result } from '#engine/basics';
import { battleFor, describeRun, newRun, standingOf, withChoice, type GauntletFight } from '#engine/campaign';
import type { GauntletView } from '#engine/contract';
import { idFor } from '../../disk/history';
import { goLive, newRecord } from '../battle/go-live';
import type { HandlersOf, Services } from '../services';
import { recordOf } from '../battle/views';
import { today } from './today';

/** The window learns what the rewards are worth only once one has been taken. */
const unpriced = (fight: GauntletFight): GauntletFight => ({
  ...fight,
  par: undefined,
  paths: fight.paths.map((path) => ({
    ...path,
    options: path.options.map(({ swaps, ...option }) => ({
      // An option holds its best swap, which would give the answer away, so the first swap is shown in its place.
      ...(swaps?.[0] ?? option),
      win: null,
      swaps: swaps?.map((swap) => ({ ...swap, win: null })),
    })),
  })),
});

export function gauntletHandlers(services: Services): HandlersOf<'gauntlet'> {
  const { gauntlet, solver, desktop } = services;

  async function view(): Promise<Result<GauntletView>> {
    const advanced = await gauntlet.advance();
    if (!advanced.ok) return advanced;
    const { run, ended } = gauntlet;
    const fights = run?.fights.map((fight) => (fight.choice === null ? unpriced(fight) : fight));
    return success({ run: run && { ...run, fights: fights ?? [] }, ended, today: today() });
  }

  return {
    'gauntlet:view': view,

    'gauntlet:begin': ({ seed, hero }) => {
      gauntlet.begin(newRun(seed ?? today(), hero, today()));
      return view();
    },

    'gauntlet:choose': ({ of, at, swap }) => {
      if (gauntlet.run) gauntlet.keep(withChoice(gauntlet.run, of, at, swap));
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

    'gauntlet:copy': (at) => {
      const run = gauntlet.ended[at];
      if (run) desktop.copy(describeRun(run));
    },
  };
}
