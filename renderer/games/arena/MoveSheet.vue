<script setup lang="ts">
import type { Side } from '#engine/basics';
import { describeTerms, describeTraits } from '#engine/games/arena';
import GameIcon from '../../ui/GameIcon.vue';
import { capitalised } from '../../ui/words';
import { iconOf, type Arena } from './moves';

defineProps<{ matchup: Arena; side: Side }>();
</script>

<template>
  <div class="sheet small">
    <p class="muted">{{ capitalised(describeTraits(matchup.fighters[side]).join(' · ')) }}</p>
    <ul aria-label="Moves">
      <li v-for="(move, index) in matchup.fighters[side].moves" :key="index">
        <GameIcon class="tinted" :name="iconOf(move)" />
        <strong>{{ move.name }}</strong>
        <span class="muted">{{ describeTerms(move, matchup.fighters[side]) }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.sheet {
  width: 100%;
}

li {
  display: grid;
  grid-template-columns: auto min(7rem, 27%) 1fr;
  gap: 0.5rem;
  align-items: baseline;
  overflow-wrap: anywhere;
}

.icon {
  translate: 0 0.15em;
}
</style>
