<script setup lang="ts">
import type { Side } from '#engine/basics';
import type { PositionOf } from '#engine/games';
import { POTIONS, type DuelSkirmish } from '#engine/games/duel-skirmish';
import GameIcon from '../../ui/GameIcon.vue';

defineProps<{ matchup: DuelSkirmish; position: PositionOf<'duel'>; side: Side }>();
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
