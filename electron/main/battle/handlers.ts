import { goLive, newRecord } from './go-live';
import { freshSeed } from './live-battle';
import { playMove } from './play-move';
import type { HandlersOf, Services } from '../services';
import { recordOf } from './views';

export function battleHandlers(services: Services): HandlersOf<'battle'> {
  const { solver, progress, gauntlet } = services;
  return {
    'battle:start': async ({ lineup, seed, rolls }) => {
      const record = newRecord(services, lineup, { seed: seed ?? freshSeed(), rolls });
      if (lineup.rung) {
        progress.update({ hero: lineup.rung.hero });
        // Solving takes a few hundredths of a second, and the battle then opens with its odds.
        await solver.run('odds', { matchup: record.battle.matchup, positions: [] });
      }
      return goLive(services, record);
    },

    'battle:resume': ({ id }) => {
      const record = recordOf(services, id);
      if (!record.ok) return record;
      const { header, battle } = record.value;
      // A fight from a run that was given up counts for no other run.
      const stray = header.gauntlet && gauntlet.run?.battle !== id && ({ isRetry: true } as const);
      return goLive(services, { header: { ...header, ...stray }, battle }, id);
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
      if (gauntlet.run?.battle === id) gauntlet.keep({ ...gauntlet.run, isHinted: true });
    },

    'battle:move': (request) => playMove(services, request),
  };
}
