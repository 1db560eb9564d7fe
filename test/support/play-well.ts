import { bestAction, matchupOf, oddsAt } from '#engine/games';
import { solved } from './simulate';
import type { Windowless } from './windowless';

/** Plays the live battle out with the best moves. */
export async function playWell({ battle }: Windowless, beforeEach?: () => unknown) {
  const matchup = matchupOf(battle.view!.lineup.scenario, null);
  const solution = solved(matchup);
  while (battle.isUnderWay) {
    beforeEach?.();
    const position = battle.position!;
    await (battle.isComputersTurn
      ? battle.playComputer()
      : battle.choose(bestAction(matchup, position, oddsAt(solution, position).actions!)));
  }
}
