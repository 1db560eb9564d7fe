import { meanOf } from '../../../../battle/dice';
import { foeOf, forBoth, type Side } from '../../../../basics/sides';
import { say, words } from '../../../../battle/spans';
import { blowFells, blowLands } from '../../../../odds/incidents';
import type { Incident, MoveOutcome } from '../../../../odds/solver';
import { casesOf, withAnswers } from '../../rules/randomness';
import type { ArenaPosition } from '../../rules/position';
import { resolve, type Resolution } from '../../rules/resolve';
import { indexOf, moveOf } from '../../rules/rules';
import type { Arena } from '../../rules/scenario';
import { EFFECTS } from '../../rules/terms';
import { poolOf, poolSizeOf, regenOf } from '../../rules/traits';
import { pace } from '../tactics/heuristic';
import { withEndlessHealth, moveCase } from '../modes/move-case';
import { allThrowsOf, isTooWide, throwsOf } from '../modes/throws';

/** `turn` is about what one turn is worth. */
function incidentsIn(
  arena: Arena,
  before: ArenaPosition,
  action: string,
  { event, consequences }: Resolution,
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
  if (
    move.cost === 0 &&
    before.energy[user] === poolSizeOf(fighters[user]) &&
    before.energy[user] * regenOf(fighters[user]) > 0
  )
    incidents.push({
      kind: 'full',
      side: user,
      detail: '',
      worth: turn / 3,
      isPrompt: true,
      clause: () => say`${own} wastes a turn’s ${words(poolOf(fighters[user]))}`,
    });

  for (const { kind, side, amount, hp, effect } of consequences) {
    const bearer = fighters[side].name;
    if (kind === 'wound' && side === foe && amount > 0) incidents.push(blowLands(use, amount));
    if (kind === 'wound' && side === user)
      report('parry', user, 2 * amount, () => say`${other}’s parry keeps ${own}’s ${move.name} off`);
    if (kind === 'wound' && hp <= 0) incidents.push(blowFells(use, side));
    if (kind === 'drain')
      report(
        'drain',
        side,
        amount * turn,
        () => say`${own}’s ${move.name} drains ${other}’s ${words(poolOf(fighters[side]))}`,
      );
    if (!effect) continue;
    const { state, costsTurn, eachTurn, dealt, taken } = EFFECTS[effect.kind];
    const what = words(effect.kind);
    if (kind === 'lands' && costsTurn)
      report(effect.kind, side, 2 * turn, () => say`${own}’s ${move.name} costs ${other} a turn`);
    if (kind === 'ends' && eachTurn)
      report(effect.kind, side, 3 * effect.amount, () => say`${what} runs its course in ${bearer}`, '');
    if (kind !== 'bites') continue;
    if (eachTurn && hp <= 0)
      report('fall', side, Infinity, () => say`${what} finishes ${bearer}`, effect.kind);
    if (event === 'hit' && taken)
      report(effect.kind, user, amount, () => say`${other}’s ${what} blunts ${own}’s ${move.name}`);
    if (event === 'hit' && dealt)
      report(
        effect.kind,
        dealt > 0 ? foe : user,
        amount + (dealt > 0 ? turn : 0),
        () => say`${own}’s ${move.name} lands ${words(state)}`,
      );
  }
  return incidents;
}

export function* arenaOutcomes(
  arena: Arena,
  before: ArenaPosition,
  action: string,
): Generator<MoveOutcome<ArenaPosition>> {
  const index = indexOf(action);
  const worthOfTurn = pace(arena);
  // With endless health no roll ends the battle, so a stun that would follow is a case of its own.
  const endless = { ...before, hp: forBoth(() => Infinity) };
  const lasting = withEndlessHealth(arena);
  for (const found of casesOf((randomness) => resolve(lasting, endless, index, randomness), 1)) {
    const each = moveCase(arena, before, index, found);
    for (const { amounts, ways } of throwsOf(
      each,
      isTooWide({ ...each.amount, hits: each.hits }) ? 300 : Infinity,
    )) {
      const rolls: number[] = [];
      const resolution = resolve(arena, before, index, withAnswers(found.answers, amounts, rolls));
      yield {
        chance: (each.chance * ways) / allThrowsOf(each),
        turn: { action, rolls, event: resolution.event, before, after: resolution.after },
        incidents: incidentsIn(arena, before, action, resolution, worthOfTurn),
      };
    }
  }
}
