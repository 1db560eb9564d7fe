<script setup lang="ts">
import type { Side } from '#engine/basics';
import { matchupOf, type Scenario } from '#engine/games';
import { screensOf } from '../../../games';
import StageBackdrop from '../../../ui/StageBackdrop.vue';
import FighterSheet from '../../battle/FighterSheet.vue';

export interface ShownFighter {
  readonly scenario: Scenario;
  readonly side: Side;
  readonly label: string;
  readonly isBoss?: boolean | undefined;
  readonly trick?: string;
}

/** Some fighters side by side before a backdrop. The slot goes at the foot of each. */
defineProps<{ place: string; fighters: readonly ShownFighter[] }>();
defineSlots<{ default?(props: { at: number }): unknown }>();
</script>

<template>
  <div class="meeting panel night grid">
    <StageBackdrop :key="place" :clues="[place]" />
    <FighterSheet
      v-for="({ scenario, side, label, isBoss, trick }, at) in fighters"
      :key="at"
      :views="screensOf(scenario)"
      :matchup="matchupOf(scenario, null)"
      :side
      :is-boss
      :aria-label="label"
    >
      <p v-if="trick" class="small gold">{{ trick }}</p>
      <slot :at="at" />
    </FighterSheet>
  </div>
</template>

<style scoped>
.meeting {
  flex: 1 0 auto;
  grid-template-columns: repeat(auto-fit, minmax(min(18.5rem, 100%), 1fr));
  align-content: center;
  justify-items: center;
  padding: var(--space-4) var(--space-2) var(--space-2);
}

.meeting > section {
  width: min(100%, 30rem);
}
</style>
