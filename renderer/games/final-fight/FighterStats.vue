<script setup lang="ts">
import type { Side } from '#engine/basics';
import type { PositionOf } from '#engine/games';
import type { Encounter } from '#engine/games/final-fight';
import GameIcon from '../../ui/GameIcon.vue';

defineProps<{ matchup: Encounter; position: PositionOf<'final-fight'>; side: Side }>();
</script>

<template>
  <p class="small">
    <GameIcon name="broadsword" /> {{ matchup.fighters[side].attack }} <span class="muted">attack</span>
    <GameIcon name="checked-shield" /> {{ matchup.fighters[side].defense }} <span class="muted">defense</span>
  </p>
</template>

<style scoped>
p {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  align-items: center;
}

.icon {
  color: var(--gold);
}
</style>
