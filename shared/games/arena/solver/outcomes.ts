import { meanOf } from '../../../battle/dice';
import { foeOf, type Side } from '../../../basics/sides';
import { say } from '../../../battle/spans';
import { blowFells, blowLands, healingSpills } from '../../../odds/incidents';
import type { Incident, MoveOutcome } from '../../../odds/solver';
import { allWaysOf, waysOf } from '../rules/amount';
import { casesOf, withAnswers } from '../rules/randomness';
import { amountOf } from '../rules/moves';
import type { ArenaPosition } from '../rules/position';
import { resolve, type Resolution } from '../rules/resolve';
import { indexOf, moveOf } from '../rules/rules';
import type { Arena } from '../rules/scenario';
import { pace } from './instinct';

/** `turn` is about what one turn is worth. */
function incidentsIn(
  arena: Arena,
  before: ArenaPosition,
  action: string,
  { event, happenings }: Resolution,
  turn: number,
): Incident[] {
  const { fighters } = arena;
  const user = before.mover;
  const foe = foeOf(user);
  const move = moveOf(arena, before, action);
  const use = { fighters, user, action, name: move.name };
  const own = fighters[user].name;
  const other = fighters[foe].name;
  const incidents: Incident[] = [];
  const report = (
    kind: string,
    side: Side,
    worth: number,
    clause: Incident['clause'],
    detail = action,
  ): number => incidents.push({ kind, side, detail, worth, clause });

  if (event === 'miss')
    report(
      'miss',
      user,
      move.kind === 'damage' ? meanOf(move) / 2 : 0,
      () => say`${own}’s ${move.name} misses`,
    );
  if (before.parrying && event !== 'returned')
    incidents.push({
      kind: 'idle parry',
      side: foe,
      detail: '',
      worth: 2 * turn,
      isPrompt: true,
      clause: () => say`${other}’s parry stops nothing`,
    });
  if (move.cost === 0 && before.energy[user] === fighters[user].energy && fighters[user].energy > 0)
    incidents.push({
      kind: 'full',
      side: user,
      detail: '',
      worth: turn / 3,
      isPrompt: true,
      clause: () => say`${own}’s energy overflows`,
    });

  for (const { kind, side, amount, hp, effect } of happenings) {
    const bearer = fighters[side].name;
    if (kind === 'wound' && side === foe && amount > 0) incidents.push(blowLands(use, amount));
    if (kind === 'wound' && side === user)
      report('parry', user, 2 * amount, () => say`${other} turns ${own}’s ${move.name} back`);
    if (kind === 'wound' && hp <= 0) incidents.push(blowFells(use, side));
    if ((kind === 'heal' || kind === 'lifesteal') && before.hp[side] + amount > hp)
      incidents.push(healingSpills(use, before.hp[side] + amount - hp));
    if (kind === 'drain')
      report('drain', side, amount * turn, () => say`${own}’s ${move.name} drains ${other}’s energy`);
    if (kind === 'lands' && effect?.kind === 'stun')
      report('stun', side, 2 * turn, () => say`${own}’s ${move.name} costs ${other} a turn`);
    if (kind === 'ends' && effect?.kind === 'poison')
      report('poison', side, 3 * effect.amount, () => say`poison runs its course in ${bearer}`, '');
    if (kind !== 'bites' || !effect) continue;
    if (effect.kind === 'poison' && hp <= 0)
      report('fall', side, Infinity, () => say`poison finishes ${bearer}`, 'poison');
    if (event !== 'hit') continue;
    if (effect.kind === 'shield')
      report('shield', user, amount, () => say`${other}’s shield blunts ${own}’s ${move.name}`);
    if (effect.kind === 'weaken')
      report('weaken', user, amount, () => say`${own}’s ${move.name} lands weakened`);
    if (effect.kind === 'power')
      report('power', foe, amount + turn, () => say`${own}’s ${move.name} lands empowered`);
  }
  return incidents;
}

export function* arenaOutcomes(
  arena: Arena,
  before: ArenaPosition,
  action: string,
): Generator<MoveOutcome<ArenaPosition>> {
  const amount = amountOf(moveOf(arena, before, action)) ?? { min: 0, max: 0 };
  const ways = waysOf(amount);
  const worthOfTurn = pace(arena);
  for (let roll = amount.min; roll <= amount.max; roll++)
    for (const { chance, answers, isRolled } of casesOf(
      (randomness) => resolve(arena, before, indexOf(action), randomness),
      roll,
    )) {
      if (!isRolled && roll > amount.min) continue;
      const rolls: number[] = [];
      const resolution = resolve(arena, before, indexOf(action), withAnswers(answers, roll, rolls));
      yield {
        chance: (chance / 100) * (isRolled ? (ways?.[roll - amount.min] ?? 1) / allWaysOf(amount) : 1),
        turn: { action, rolls, event: resolution.event, before, after: resolution.after },
        incidents: incidentsIn(arena, before, action, resolution, worthOfTurn),
      };
    }
}
