import { failure, success, type Result } from '#engine/basics';
import { hashedFraction } from '#engine/battle';
import type { MoveReply, Request } from '#engine/contract';
import { chooseAction, gameOf, positionOf, type Battle, type Turn } from '#engine/games';
import type { Odds } from '#engine/odds';
import type { SolverThread } from '../../solver/thread';
import { conclude } from '../campaign/progress';
import type { LiveBattle } from './live-battle';
import type { Services } from '../services';
import { saveState } from './views';

const STALE = failure('The battle has moved on.', 'stale');

/** A skip comes in batches, so that the window is never kept waiting by a fight of a million rounds. */
const SKIPPED_AT_ONCE = 2000;

async function oddsNow(solver: SolverThread, battle: Battle): Promise<Odds | null> {
  const found = await solver.run('odds', { matchup: battle.matchup, positions: [positionOf(battle)] });
  return (found.ok ? found.value.odds[0] : null) ?? null;
}

async function playChoice(
  live: LiveBattle,
  choice: string,
  solver: SolverThread,
  isCurrent: () => boolean,
): Promise<Result<Turn[]>> {
  const { header, battle } = live.record;
  const { matchup, turns } = battle;
  const game = gameOf(matchup);
  const position = positionOf(battle);
  const player = game.solver ? header.players[position.mover] : 'human';
  if ((player === 'human') === choice.startsWith('computer'))
    return failure('It is the other player’s turn.', 'rules');

  if (player !== 'human') {
    const odds = choice === 'computer' ? await oddsNow(solver, battle) : null;
    if (!isCurrent()) return STALE;
    const chances = odds?.actions ?? null;
    return live.play(
      chooseAction(player, matchup, position, chances, hashedFraction(live.luck.seed, turns.length)),
    );
  }
  const [only, other] = game.rules.choices(matchup, position);
  return choice === 'skip' && only && !other ? live.play(only.action, SKIPPED_AT_ONCE) : live.play(choice);
}

export async function playMove(
  services: Services,
  { id, moves, choice }: Request<'battle:move'>,
): Promise<MoveReply> {
  const { live, solver } = services;
  const isCurrent = (): boolean =>
    services.live === live && live?.id === id && live.record.battle.turns.length === moves;
  if (!live || !isCurrent()) return STALE;

  const turns = await playChoice(live, choice, solver, isCurrent);
  if (!turns.ok) return turns;
  await conclude(services, id, live.record);
  const { battle } = live.record;
  return success({
    turns: turns.value,
    odds: solver.isReadyFor(battle.matchup) ? await oddsNow(solver, battle) : null,
    save: saveState(services, live),
  });
}
