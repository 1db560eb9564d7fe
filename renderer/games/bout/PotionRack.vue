<script setup lang="ts">
import { POTIONS, type Bout, type PositionOf, type Side } from '#engine';
import GameIcon from '../../components/common/GameIcon.vue';

defineProps<{ matchup: Bout; position: PositionOf<'duel'>; side: Side }>();
</script>

<template>
  <p role="img" :aria-label="`${position.potions[side]} of ${POTIONS} potions left`">
    <GameIcon
      v-for="count in POTIONS"
      :key="count"
      name="health-potion"
      :class="{ spent: count > position.potions[side] }"
    />
  </p>
</template>

<style scoped>
p {
  display: flex;
  color: var(--heal);
  font-size: 1.4rem;
}

.spent {
  opacity: 0.25;
  scale: 0.75;
}
</style>
