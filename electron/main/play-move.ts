import { chooseAction, failure, gameOf, oddsAt, positionOf, slipDraw, success } from '#engine';
import type { Attempt, MoveReply, Request, Turn } from '#engine';
import type { Oracle } from '../solver/oracle';
import { conclude } from './climb';
import type { LiveBattle } from './live-battle';
import type { Services } from './services';
import { saveState } from './views';

const STALE = failure('The battle has moved on.', 'stale');

/** A skip comes in batches, so that the window is never kept waiting by a fight of a million rounds. */
const SKIPPED_AT_ONCE = 2000;

async function playChoice(
  live: LiveBattle,
  choice: string,
  oracle: Oracle,
  isCurrent: () => boolean,
): Promise<Attempt<Turn[]>> {
  const { header, battle } = live.record;
  const { matchup, turns } = battle;
  const game = gameOf(matchup);
  const position = positionOf(battle);
  const player = game.solver ? header.players[position.mover] : 'human';
  if ((player === 'human') === (choice === 'computer'))
    return failure('It is the other player’s turn.', 'rules');

  if (player !== 'human') {
    const solution = await oracle.consult(matchup);
    // If the oracle was called away to another matchup, the user has left this battle.
    if (!oracle.holds(matchup) || !isCurrent()) return STALE;
    const chances = solution?.ok ? oddsAt(solution.value, position).actions : null;
    return live.play(
      chooseAction(player, matchup, position, chances, slipDraw(live.luck.seed, turns.length)),
    );
  }
  const [only, other] = game.rules.choices(matchup, position);
  return choice === 'skip' && only && !other ? live.play(only.action, SKIPPED_AT_ONCE) : live.play(choice);
}

export async function playMove(
  services: Services,
  { id, moves, choice }: Request<'battle:move'>,
): Promise<MoveReply> {
  const { live, oracle } = services;
  const isCurrent = (): boolean =>
    services.live === live && live?.id === id && live.record.battle.turns.length === moves;
  if (!live || !isCurrent()) return STALE;

  const turns = await playChoice(live, choice, oracle, isCurrent);
  if (!turns.ok) return turns;
  await conclude(services, id, live.record);
  const { battle } = live.record;
  const solution = oracle.peek(battle.matchup);
  return success({
    turns: turns.value,
    odds: solution && oddsAt(solution, positionOf(battle)),
    save: saveState(services, live),
  });
}
