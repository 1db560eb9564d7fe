<script setup lang="ts">
import { computed, ref } from 'vue';
import { outcomeOf } from '#engine/battle';
import { gameOf, openingOf, type Matchup, type Position } from '#engine/games';
import StrategyMap from '../review/StrategyMap.vue';

const { matchup } = defineProps<{ matchup: Matchup }>();
const MOST_STEPS = 10;
const steps = ref(0);

/** The opening, and what follows if each side makes its first possible move: energy builds, and the turn changes. */
const position = computed(() => {
  const { rules } = gameOf(matchup);
  let now: Position = openingOf(matchup);
  for (let made = 0; made < steps.value; made++) {
    const action = rules.choices(matchup, now).find(({ barred }) => !barred)?.action ?? '';
    const { after } = rules.play(matchup, now, action, { roll: ({ min }) => min });
    if (outcomeOf(after) === null) now = { ...after, hp: now.hp };
  }
  return now;
});
</script>

<template>
  <label class="field">
    <span
      >With everything but health as it is
      {{ steps === 0 ? 'at the opening' : `after ${steps} of the plainest moves` }}</span
    >
    <input v-model.number="steps" type="range" min="0" :max="MOST_STEPS" />
  </label>
  <StrategyMap :matchup="matchup" :position="position" />
</template>
