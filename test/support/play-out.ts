import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outcomeOf } from '#engine/battle';
import { bestAction, oddsAt, positionOf, type Solution } from '#engine/games';
import { parseRecord } from '#engine/storage';
import type { Riposte } from './riposte';
import { solved } from './simulate';

/** The live battle, once it has a move on disk. */
function liveBattle({ userData }: Riposte) {
  const { lastBattle } = JSON.parse(readFileSync(join(userData, 'settings.json'), 'utf8'));
  const path = join(userData, 'battles', `${lastBattle}.riposte`);
  const record = existsSync(path) && parseRecord(readFileSync(path, 'utf8'));
  return record && record.ok ? record.value.battle : undefined;
}

/** Plays the Arena battle on screen to its end by keys, well or with the first move only. Gives whether it was won. */
export async function playOut(riposte: Riposte, isWell = true, onMove?: (moves: number) => Promise<void>) {
  await riposte.log.waitFor();
  let solution: Solution | undefined;
  for (let moves = 0; !(await riposte.result.isVisible());) {
    const battle = liveBattle(riposte);
    const position = battle && positionOf(battle);
    const isOurs =
      moves === 0 || (position?.mover === 0 && outcomeOf(position) === null && battle!.turns.length >= moves);
    if (!isOurs) {
      await riposte.page.waitForTimeout(10);
      continue;
    }
    moves = (battle?.turns.length ?? 0) + 1;
    await riposte.waitForMove(moves);
    await onMove?.(moves);
    const chances = battle && isWell && oddsAt((solution ??= solved(battle.matchup)), position!).actions;
    await riposte.press(chances ? bestAction(battle.matchup, position!, chances) : '1');
  }
  return !(await riposte.page
    .getByRole('region', { name: /^First fighter/ })
    .getByRole('meter')
    .getAttribute('aria-valuenow'))!.startsWith('0');
}
