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
  <section class="stack" :class="`side-${side}`">
    <div class="sheet">
      <FighterCard
        :fighter="matchup.fighters[side]"
        :rival="side === 1 ? matchup.fighters[0] : undefined"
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
.sheet {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  align-items: start;
  gap: var(--space-2);
}

ul {
  gap: var(--space-1);
  container: moves / inline-size;
}
</style>
