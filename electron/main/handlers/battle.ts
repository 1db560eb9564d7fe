import { gameOf, matchupOf } from '#engine';
import { goLive } from '../go-live';
import { freshSeed } from '../live-battle';
import { playMove } from '../play-move';
import type { HandlersOf, Services } from '../services';
import { recordOf } from '../views';

export function battleHandlers(services: Services): HandlersOf<'battle'> {
  const { files, oracle, progress, runner } = services;
  return {
    'battle:start': async ({ lineup: { file, ...lineup }, seed, rolls }) => {
      const { scenario, monster, rung } = lineup;
      if (rung) {
        progress.update({ hero: rung.hero });
        // It takes a few hundredths of a second, and the battle then opens with its odds.
        await oracle.consult(matchupOf(scenario, monster));
      }
      const only = monster !== null && gameOf(scenario).roster?.only(scenario, monster);
      const local = { path: file === null ? null : files.get(file).path, seed: seed ?? freshSeed(), rolls };
      return goLive(services, {
        header: {
          startedAt: new Date().toISOString(),
          ...lineup,
          ...(only && { scenario: only, monster: 0 }),
          local,
        },
        battle: { matchup: matchupOf(scenario, monster), turns: [] },
      });
    },

    'battle:resume': ({ id }) => {
      const record = recordOf(services, id);
      return record.ok ? goLive(services, record.value, id) : record;
    },

    'battle:branch': ({ id, moves }) => {
      const record = recordOf(services, id);
      if (!record.ok) return record;
      const { header, battle } = record.value;
      const local = { path: header.local?.path ?? null, seed: freshSeed(), rolls: null };
      // Knowing how the battle went, a second try wins no stars.
      const retry = (moves < battle.turns.length || header.gauntlet) && ({ isRetry: true } as const);
      return goLive(services, {
        header: { ...header, ...retry, startedAt: new Date().toISOString(), local },
        battle: { ...battle, turns: battle.turns.slice(0, moves) },
      });
    },

    'battle:hinted': ({ id }) => {
      if (services.live?.id === id) services.live.markHinted();
      if (runner.run?.battle === id) runner.keep({ ...runner.run, isHinted: true });
    },

    'battle:move': (request) => playMove(services, request),
  };
}
