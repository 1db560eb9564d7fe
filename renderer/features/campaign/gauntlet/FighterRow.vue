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

/** Some fighters side by side before a backdrop. The default slot goes at the foot of each. */
defineProps<{ place: string; fighters: readonly ShownFighter[] }>();
defineSlots<{ default?(props: { at: number }): unknown; above?(): unknown }>();
</script>

<template>
  <div class="scene panel night">
    <StageBackdrop :key="place" :clues="[place]" />
    <slot name="above" />
    <div class="grid" :class="{ under: $slots.above }">
      <FighterSheet
        v-for="({ scenario, side, label, isBoss, trick }, at) in fighters"
        :key="at"
        :views="screensOf(scenario)"
        :matchup="matchupOf(scenario, null)"
        :side
        :is-boss
        :aria-label="label"
      >
        <p v-if="trick" class="panel small">{{ trick }}</p>
        <slot :at="at" />
      </FighterSheet>
    </div>
  </div>
</template>

<style scoped>
.grid {
  --least: 17rem;
  gap: var(--space-4);
  justify-items: center;
}

.grid > section {
  width: min(100%, 28rem);
}

.under {
  --picture: clamp(4.5rem, 36vh - 9rem, 12rem);
}

p {
  margin-top: auto;
  padding: var(--space-2) var(--space-3);
}
</style>
