<script setup lang="ts">
import type { Side } from '#engine/basics';
import { openingOf, type Matchup } from '#engine/games';
import type { FighterViews } from '../../games/game';
import FighterCard from '../../ui/FighterCard.vue';
import MoveCard from '../../ui/MoveCard.vue';

/** A fighter's card beside their moves, before a battle. The slot goes under both. */
defineProps<{ views: FighterViews; matchup: Matchup; side: Side; isBoss?: boolean | undefined }>();
</script>

<template>
  <section class="panel stack" :class="`side-${side}`">
    <div class="sheet grow">
      <FighterCard
        :fighter="matchup.fighters[side]"
        :vitals="views.vitalsOf(matchup, openingOf(matchup), side)"
        :is-boss
      />
      <ul class="stack" aria-label="Moves">
        <MoveCard v-for="face in views.sheet?.(matchup, side)" :key="face.choice" :face />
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
