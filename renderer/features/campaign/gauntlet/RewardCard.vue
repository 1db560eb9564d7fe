<script setup lang="ts">
import { computed } from 'vue';
import { percent } from '#engine/basics';
import type { Path } from '#engine/campaign';
import { matchupOf } from '#engine/games';
import type { ArenaFighter } from '#engine/games/arena';
import { screensOf } from '../../../games';
import type { MoveFace } from '../../../ui/cards';
import MoveCard from '../../../ui/MoveCard.vue';

/** A reward for `hero`, as a move's card. Once one has been taken, each card shows the chance that it would have given. */
const { option, hero } = defineProps<{
  option: Path['options'][number];
  hero: ArenaFighter;
  shortcut: number;
  isTaken: boolean;
  isBest: boolean;
}>();

const KINDS = { move: 'A new move', term: 'A better move', body: 'A stronger hero' };
const GAINS = [
  { key: 'armor', unit: 'armor', icon: 'breastplate' },
  { key: 'energy', unit: 'energy', icon: 'crystal-growth' },
  { key: 'hp', unit: 'health', icon: 'hearts' },
] as const;

const face = computed((): MoveFace | undefined => {
  const { scenario, reward } = option;
  const label = reward?.title ?? '';
  const matchup = matchupOf(scenario, null);
  const move = screensOf(matchup).sheet?.(matchup, 0)[reward?.move ?? -1];
  if (move) return { ...move, label };
  const [main, ...others] = GAINS.flatMap(({ key, unit, icon }) => {
    const gain = (scenario.fighters[0][key] ?? 0) - (hero[key] ?? 0);
    return gain > 0 ? { figure: `+${gain}`, unit, icon } : [];
  });
  const tags = others.map(({ figure, unit }) => ({ text: `${figure} ${unit}` }));
  return main && { ...main, choice: '', label, tags };
});
</script>

<template>
  <MoveCard
    v-if="option.reward && face"
    :face
    :shortcut
    :class="{ taken: isTaken }"
    :style="{ '--order': shortcut }"
    :aria-disabled="option.win !== null && !isTaken"
  >
    <span v-if="option.win === null" class="small muted">
      <strong class="gold">{{ KINDS[option.reward.kind] }}.</strong>
      {{ option.swaps ? 'In place of a move that you choose' : option.reward.before }}
    </span>
    <span v-else class="gold">
      <strong>{{ percent(option.win) }}</strong> to win{{ isBest ? ' · best' : ''
      }}{{ isTaken ? ' · taken' : '' }}
    </span>
  </MoveCard>
</template>

<style scoped>
button.move {
  --figure-size: var(--text-6);
  align-content: start;
  padding-inline: var(--space-3);
  animation: deal calc(var(--beat) * (1 + var(--order) * 0.6)) ease-out;
}

button.taken {
  border-color: var(--gold);
  box-shadow: 0 0 0 2px var(--gold);
}

@keyframes deal {
  from,
  35% {
    transform: translateY(1.5rem) rotateY(90deg);
  }
}
</style>
