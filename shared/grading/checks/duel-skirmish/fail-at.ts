/** Builds a failed check, with its evidence, from some screens of a played battle. */

import { itemAt } from '../../../basics/item-at';
import type { Transcript } from '../../conversation/conversation';
import { messageIn, type PlayedBattle, type SeenChange } from '../../conversation/played-battle';
import { LEAST_HEALTH } from '../../conversation/probes';
import { fail, type Complaint } from '../evidence';
import type { Finding } from '../exercise';

/** A failure, shown by the exchanges from just before one screen to a later one. */
export function failAt(battle: PlayedBattle, from: number, to: number, complaint: Complaint): Finding {
  const { setup, screens, run, layout, matchup } = battle;
  const shown = screens.slice(Math.max(0, from - 1, to - 3), to + 1).flatMap(({ exchanges }) => exchanges);
  const typedIn = (some: Transcript['screens']): number =>
    some.flatMap(({ exchanges }) => exchanges).filter(({ typed }) => typed !== undefined).length;
  const isLast = to >= screens.length - 1;
  // The keys can be cut short only if the screens account for each of them.
  const canCut = !isLast && typedIn(screens) === setup.keys.length;
  const keys = canCut ? setup.keys.slice(0, typedIn(screens.slice(0, to + 1)) - 1) : setup.keys;
  const first = Math.min(from, to);
  const changes = battle.changes
    .filter(
      (change) =>
        change.from >= LEAST_HEALTH &&
        change.from !== change.to &&
        change.last.number >= first &&
        itemAt(change.moves, 0).number <= to,
    )
    .map((change) => ({ name: matchup.fighters[change.side].name, from: change.from, to: change.to }));
  return fail(
    { setup: { ...setup, keys }, run: isLast ? run : { ...run, end: 'waiting' } },
    {
      lines: messageIn(layout, screens[first]?.text ?? '').slice(0, 3),
      changes: changes.length > 0 ? changes : undefined,
      ...complaint,
    },
    shown.map((each, at) => (at === shown.length - 1 ? { printed: each.printed } : each)),
    typedIn(screens.slice(0, first)),
  );
}

export function failAtChange(battle: PlayedBattle, change: SeenChange, complaint: Complaint): Finding {
  const { last, causes, moves } = change;
  // The other fighter's health may have changed in the same move, and be shown only on the next screen.
  const others = battle.changes.filter(
    (each) =>
      each.side !== change.side && each.from !== each.to && each.moves.some((move) => moves.includes(move)),
  );
  const changes = [change, ...others].map(({ side, from, to }) => ({
    name: battle.matchup.fighters[side].name,
    from,
    to,
  }));
  return failAt(battle, (causes[0] ?? itemAt(moves, 0)).number, last.number, { changes, ...complaint });
}
