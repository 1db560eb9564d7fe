<script setup lang="ts">
import { LIVES } from '#engine/campaign';
import GameIcon from '../../../ui/GameIcon.vue';

defineProps<{ lives: number }>();
</script>

<template>
  <span role="img" :aria-label="`${lives} of ${LIVES} lives`">
    <GameIcon v-for="count in LIVES" :key="count" name="hearts" :class="{ lost: count > lives }" />
  </span>
</template>

<style scoped>
span {
  display: inline-flex;
  gap: 0.15em;
  color: var(--harm);
}

.lost {
  color: var(--line);
}
</style>
