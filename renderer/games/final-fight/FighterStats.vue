<script setup lang="ts">
import type { Encounter, PositionOf, Side } from '#engine';
import GameIcon from '../../components/common/GameIcon.vue';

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
