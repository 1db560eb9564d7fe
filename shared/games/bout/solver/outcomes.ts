import { listedDice } from '../../../battle/dice';
import { foeOf, SIDES } from '../../../battle/sides';
import { say } from '../../../battle/spans';
import { damageTo, type TurnIn } from '../../../battle/turn';
import { itemAt } from '../../../item-at';
import { blowFells, blowLands, healingSpills } from '../../../odds/incidents';
import type { Incident, Outcome } from '../../../odds/solver';
import { boutRules, type BoutPosition } from '../rules';
import type { Bout } from '../scenario';
import { boutFacts } from './facts';
import { bestGain } from './instinct';

function incidentsIn(bout: Bout, turn: TurnIn<BoutPosition>): Incident[] {
  const { before, after, action, event, rolls } = turn;
  const user = before.mover;
  const deed = { fighters: bout.fighters, user, action, name: boutFacts(bout, before, action).name };
  const own = bout.fighters[user].name;
  const setback = (kind: string, worth: number, clause: Incident['clause']): Incident[] =>
    worth > 0 ? [{ kind, side: user, detail: action, worth, clause }] : [];

  if (event === 'no-potion')
    return setback('empty', 2 * bestGain(bout), () => say`${own} loses a turn to an empty flask`);
  if (event === 'potion') {
    const lost = before.hp[user] + itemAt(rolls, 0) - after.hp[user];
    return lost > 0 ? [healingSpills(deed, lost)] : [];
  }
  const dealt = damageTo(foeOf(user), turn);
  return [
    ...(dealt > 0 ? [blowLands(deed, dealt)] : []),
    ...setback(
      'backfire',
      damageTo(user, turn) && damageTo(user, turn) + bestGain(bout),
      () => say`${own}’s own ${deed.name} hurts them`,
    ),
    ...SIDES.flatMap((side) => (after.hp[side] > 0 ? [] : blowFells(deed, side))),
  ];
}

export function* boutOutcomes(
  bout: Bout,
  position: BoutPosition,
  action: string,
): Generator<Outcome<BoutPosition>> {
  const { min, max } = action === 'potion' || action === 'ability' ? bout[action] : bout.attack;
  const faces = max - min + 1;
  function outcome(chance: number, ...rolls: number[]): Outcome<BoutPosition> {
    const turn = boutRules.play(bout, position, action, listedDice(rolls));
    return { chance, turn, incidents: incidentsIn(bout, turn) };
  }
  // Of a Fight's two rolls only the gap matters.
  if (action === 'attack' && bout.game === 'skirmish')
    for (let gap = 1 - faces; gap < faces; gap++)
      yield outcome((faces - Math.abs(gap)) / faces ** 2, min + Math.max(0, gap), min + Math.max(0, -gap));
  else for (let roll = min; roll <= max; roll++) yield outcome(1 / faces, roll);
}
