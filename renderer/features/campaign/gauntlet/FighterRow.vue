<script setup lang="ts">
import { lookOf, type Side } from '#engine/basics';
import { matchupOf, type Scenario } from '#engine/games';
import FighterPortrait from '../../../ui/FighterPortrait.vue';
import StageBackdrop from '../../../ui/StageBackdrop.vue';
import FighterCard from './FighterCard.vue';

export interface Shown {
  readonly scenario: Scenario;
  readonly side: Side;
  readonly label: string;
  readonly note?: string;
  readonly trick?: string;
}

/** Some fighters side by side before a backdrop. The slot goes at the foot of each card. */
defineProps<{ place: string; fighters: readonly Shown[] }>();
defineSlots<{ default?(props: { at: number }): unknown }>();
</script>

<template>
  <div class="meeting night" :style="{ '--count': fighters.length }">
    <StageBackdrop :key="place" :clues="[place]" />
    <div v-for="({ label, ...card }, at) in fighters" :key="at" class="corner" :class="`side-${card.side}`">
      <div class="face">
        <FighterPortrait :name="lookOf(matchupOf(card.scenario, null).fighters[card.side])" />
      </div>
      <FighterCard v-bind="card" :aria-label="label"><slot :at="at" /></FighterCard>
    </div>
  </div>
</template>

<style scoped>
.meeting {
  display: grid;
  flex: 1 0 auto;
  grid-template: minmax(3.5rem, 1fr) auto / repeat(
      auto-fit,
      minmax(max(19rem, 100% / (var(--count) + 1)), 1fr)
    );
  gap: 0.4rem 1rem;
  padding: 0.6rem 0.9rem 0.9rem;
  border-radius: 1rem;
}

.corner {
  display: grid;
  grid-row: span 2;
  grid-template-rows: subgrid;
}

/* The portraits take whatever height is left. */
.face {
  display: grid;
  place-items: center;
  min-height: 3.5rem;
  container-type: size;
}

.portrait {
  --portrait: min(100cqh, 14rem);
}
</style>
