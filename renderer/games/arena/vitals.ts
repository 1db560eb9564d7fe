import type { Side } from '#engine/basics';
import { abilityIconOf } from '../../ui/art/match';
import type { FighterVitals, Tag } from '../../ui/cards';
import type { Arena, ArenaPosition } from './moves';

export function vitalsOf({ fighters }: Arena, position: ArenaPosition, side: Side): FighterVitals {
  const { armor, dodge, takes = [], energy, mana, moves } = fighters[side];
  const held = position.energy[side];
  const tags: Tag[] = takes
    .filter(({ share }) => share !== 100)
    .map(({ element, share }) => ({
      text: `${share > 100 ? 'Weak to' : 'Resists'} ${element}`,
      tone: share > 100 ? 'good' : undefined,
      icon: abilityIconOf(element, 'magic-swirl'),
      said: `Takes ${share}% of each ${element} blow`,
    }));
  if (armor) tags.push({ text: `Armor ${armor}`, icon: 'breastplate' });
  if (dodge) tags.push({ text: `Dodges ${dodge}%` });
  if (mana) tags.push({ text: `${held} mana`, tone: 'gold', icon: 'crystal-growth' });
  return {
    tags,
    supply: energy > 0 ? { held, most: energy, label: `${held} of ${energy} energy` } : undefined,
    phases: [...new Set(moves.flatMap(({ above = 0, below = 0 }) => [above, below % 100]))].filter(Boolean),
  };
}
