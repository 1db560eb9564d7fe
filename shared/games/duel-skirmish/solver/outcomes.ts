/** Every way in which a Duel's or a Skirmish's action can turn out, for the reasons in a review. */

import { listedDice } from '../../../battle/dice';
import { foeOf, SIDES } from '../../../basics/sides';
import { say } from '../../../battle/spans';
import { damageTo, type TurnIn } from '../../../battle/turn';
import { blowFells, blowLands } from '../../../odds/incidents';
import type { Incident, MoveOutcome } from '../../../odds/solver';
import { duelSkirmishRules, type DuelSkirmishPosition } from '../rules/rules';
import type { DuelSkirmish } from '../rules/scenario';
import { duelSkirmishFacts } from './facts';
import { bestGain } from './heuristic';

function incidentsIn(matchup: DuelSkirmish, turn: TurnIn<DuelSkirmishPosition>): Incident[] {
  const { before, after, action, event } = turn;
  const user = before.mover;
  const use = {
    fighters: matchup.fighters,
    user,
    action,
    name: duelSkirmishFacts(matchup, before, action).name,
  };
  const own = matchup.fighters[user].name;
  const setback = (kind: string, worth: number, clause: Incident['clause']): Incident[] =>
    worth > 0 ? [{ kind, side: user, detail: action, worth, clause }] : [];

  if (event === 'no-potion')
    return setback('empty', 2 * bestGain(matchup), () => say`${own} loses a turn to an empty flask`);
  if (event === 'potion') return [];
  const dealt = damageTo(foeOf(user), turn);
  return [
    ...(dealt > 0 ? [blowLands(use, dealt)] : []),
    ...setback(
      'backfire',
      damageTo(user, turn) && damageTo(user, turn) + bestGain(matchup),
      () => say`${own}’s own ${use.name} hurts them`,
    ),
    ...SIDES.flatMap((side) => (after.hp[side] > 0 ? [] : blowFells(use, side))),
  ];
}

export function* duelSkirmishOutcomes(
  matchup: DuelSkirmish,
  position: DuelSkirmishPosition,
  action: string,
): Generator<MoveOutcome<DuelSkirmishPosition>> {
  const { min, max } = action === 'potion' || action === 'ability' ? matchup[action] : matchup.attack;
  const faces = max - min + 1;
  function outcome(chance: number, ...rolls: number[]): MoveOutcome<DuelSkirmishPosition> {
    const turn = duelSkirmishRules.play(matchup, position, action, listedDice(rolls));
    return { chance, turn, incidents: incidentsIn(matchup, turn) };
  }
  // Of a Fight's two rolls only the gap matters.
  if (action === 'attack' && matchup.game === 'skirmish')
    for (let gap = 1 - faces; gap < faces; gap++)
      yield outcome((faces - Math.abs(gap)) / faces ** 2, min + Math.max(0, gap), min + Math.max(0, -gap));
  else for (let roll = min; roll <= max; roll++) yield outcome(1 / faces, roll);
}
