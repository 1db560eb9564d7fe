<script setup lang="ts">
import { computed } from 'vue';
import type { Side } from '#engine/basics';
import { openingOf, type Matchup } from '#engine/games';
import { screensOf } from '../../games';
import FighterCard from '../../ui/FighterCard.vue';
import MoveCard from '../../ui/MoveCard.vue';

/** A fighter's card beside their moves, before a battle. The slot goes under both. */
const { matchup } = defineProps<{ matchup: Matchup; side: Side; isBoss?: boolean | undefined }>();
const screens = computed(() => screensOf(matchup));
</script>

<template>
  <section class="panel stack" :class="`side-${side}`">
    <div class="sheet grow">
      <FighterCard
        :fighter="matchup.fighters[side]"
        :vitals="screens.vitalsOf(matchup, openingOf(matchup), side)"
        :is-boss
      />
      <ul class="stack" aria-label="Moves">
        <MoveCard v-for="face in screens.sheet?.(matchup, side)" :key="face.choice" :face />
      </ul>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  padding: var(--space-2);
}

.sheet {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
  gap: var(--space-2);
}

.card {
  min-height: 14rem;
  max-height: 21rem;
}

ul {
  gap: var(--space-1);
}
</style>
