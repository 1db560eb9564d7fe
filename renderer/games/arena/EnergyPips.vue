<script setup lang="ts">
import type { Side } from '#engine/basics';
import GameIcon from '../../ui/GameIcon.vue';
import type { Arena, ArenaPosition } from './moves';

defineProps<{ matchup: Arena; position: ArenaPosition; side: Side }>();
</script>

<template>
  <p
    v-if="matchup.fighters[side].armor"
    class="small"
    role="img"
    :aria-label="`${matchup.fighters[side].armor} armor`"
    title="Armor"
  >
    <GameIcon name="breastplate" />{{ matchup.fighters[side].armor }}
  </p>
  <p
    v-if="matchup.fighters[side].energy > 0"
    role="img"
    :aria-label="`${position.energy[side]} of ${matchup.fighters[side].energy} energy`"
  >
    <span class="small muted">Energy</span>
    <i
      v-for="count in matchup.fighters[side].energy"
      :key="count"
      :class="{ held: count <= position.energy[side] }"
    />
  </p>
</template>

<style scoped>
p {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 0.4rem;
  align-items: center;
}

i {
  width: 0.7rem;
  height: 0.7rem;
  border: 1.5px solid var(--gold);
  rotate: 45deg;
}

.held {
  background: var(--gold);
}
</style>
