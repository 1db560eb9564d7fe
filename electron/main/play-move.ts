import { chooseAction, DiceError, oddsAt, positionOf, RuleError, whimFor } from '#engine';
import type { Action, MoveReply, Request, Turn } from '#engine';
import type { Oracle } from '../solver/oracle';
import type { LiveBattle } from './live-battle';
import type { Services } from './services';
import { saveState } from './views';

const STALE: MoveReply = { ok: false, cause: 'stale', reason: 'The battle has moved on.' };

/** Gives null if the oracle was called away to another bout: the user has left this battle. */
async function computerAction(
  { record: { header, battle }, luck }: LiveBattle,
  oracle: Oracle,
): Promise<Action | null> {
  const { matchup, turns } = battle;
  const position = positionOf(battle);
  const level = header.players[position.mover];
  if (level === 'human' || matchup.game === 'final-fight')
    throw new RuleError('It is not the computer’s turn.');

  const solution = await oracle.consult(matchup);
  if (!oracle.holds(matchup)) return null;
  const chances = solution?.ok ? oddsAt(solution.value, position).actions : null;
  return chooseAction(level, matchup, position, chances, whimFor(luck.seed, turns.length));
}

function playHumanMove(
  live: LiveBattle,
  choice: Exclude<Request<'battle:move'>['choice'], 'computer'>,
): Turn[] {
  const { header, battle } = live.record;
  const isComputersTurn =
    battle.matchup.game !== 'final-fight' && header.players[positionOf(battle).mover] !== 'human';
  if (isComputersTurn) throw new RuleError('It is the computer’s turn.');
  if (choice !== 'skip') return [live.play(choice)];

  const rounds = [live.play('round')];
  while (!live.isOver) rounds.push(live.play('round'));
  return rounds;
}

export async function playMove(
  services: Services,
  { id, moves, choice }: Request<'battle:move'>,
): Promise<MoveReply> {
  const { live, oracle } = services;
  const isCurrent = (): boolean =>
    services.live === live && live?.id === id && live.record.battle.turns.length === moves;
  if (!live || !isCurrent()) return STALE;

  try {
    let turns: Turn[];
    if (choice === 'computer') {
      const action = await computerAction(live, oracle);
      if (action === null || !isCurrent()) return STALE;
      turns = [live.play(action)];
    } else turns = playHumanMove(live, choice);
    const { battle } = live.record;
    const solution = battle.matchup.game === 'final-fight' ? null : oracle.peek(battle.matchup);
    const odds = solution && oddsAt(solution, positionOf(battle));
    return { ok: true, turns, odds, save: saveState(live.results, live.recordFailure) };
  } catch (error) {
    if (error instanceof DiceError) return { ok: false, cause: 'dice', reason: error.message };
    if (error instanceof RuleError) return { ok: false, cause: 'rules', reason: error.message };
    throw error;
  }
}
