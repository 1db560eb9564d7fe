<script setup lang="ts">
import GameIcon from '../../../ui/GameIcon.vue';

defineProps<{ stars: number }>();
</script>

<template>
  <span role="img" :aria-label="`${stars} of 3 stars`">
    <GameIcon v-for="count in 3" :key="count" name="round-star" :class="{ unearned: count > stars }" />
  </span>
</template>

<style scoped>
span {
  display: inline-flex;
  color: var(--gold);
}

.unearned {
  opacity: 0.22;
}
</style>
