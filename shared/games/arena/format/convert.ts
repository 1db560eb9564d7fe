import * as v from 'valibot';
import { forBoth } from '../../../basics/sides';
import { POTIONS } from '../../duel-skirmish/rules/rules';
import { duelSkirmishShape } from '../../duel-skirmish/rules/scenario';
import { blow, heal } from '../rules/moves';
import type { Arena } from '../rules/scenario';

/** A Duel as an arena, in which each fighter has ranges of their own. */
export function arenaFrom(scenario: unknown): Arena | undefined {
  const duel = v.safeParse(duelSkirmishShape, scenario);
  if (!duel.success || duel.output.game !== 'duel') return undefined;
  const { fighters, attack, ability, potion } = duel.output;
  const spaced = (name: string): string => name.replaceAll('_', ' ').trim() || name;
  return {
    game: 'arena',
    fighters: forBoth((side) => ({
      name: spaced(fighters[side].name),
      hp: fighters[side].hp,
      energy: 0,
      moves: [
        blow('Attack', attack.min, attack.max),
        blow(spaced(fighters[side].ability), ability.min, ability.max),
        heal('Potion', potion.min, potion.max, POTIONS),
      ],
    })),
  };
}
