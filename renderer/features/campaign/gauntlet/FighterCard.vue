<script setup lang="ts">
import { computed } from 'vue';
import type { Side } from '#engine/basics';
import { matchupOf, type Scenario } from '#engine/games';
import { screensOf } from '../../../games';

/** One fighter of a fight, in full. */
const { scenario } = defineProps<{ scenario: Scenario; side: Side; note?: string; trick?: string }>();
const matchup = computed(() => matchupOf(scenario, null));
</script>

<template>
  <section :class="`side-${side}`">
    <div class="who">
      <h2 class="name tinted">{{ matchup.fighters[side].name }}</h2>
      <p class="small">
        <strong>{{ matchup.fighters[side].hp }} health</strong>
        <span v-if="note" class="muted"> · {{ note }}</span>
      </p>
    </div>
    <component :is="screensOf(matchup).Sheet" :matchup="matchup" :side="side" />
    <p v-if="trick" class="trick small">{{ trick }}</p>
    <slot />
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  padding: 0.6rem 0.9rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--ground);
}

.who {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.7rem;
  align-items: baseline;
  justify-content: space-between;
}

h2 {
  font-size: 1.25rem;
}

.trick {
  margin-top: auto;
  color: var(--gold);
}
</style>
