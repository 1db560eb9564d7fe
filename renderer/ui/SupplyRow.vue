<script setup lang="ts">
import type { Supply } from './cards';
import GameIcon from './GameIcon.vue';

defineProps<{ supply: Supply }>();
</script>

<template>
  <span class="supply" role="img" :aria-label="supply.label" :title="supply.label">
    <template v-for="count in supply.most" :key="count">
      <GameIcon v-if="supply.icon" :name="supply.icon" :class="{ spent: count > supply.held }" />
      <i v-else :class="{ held: count <= supply.held }" />
    </template>
  </span>
</template>

<style scoped>
.supply {
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
}

.spent {
  opacity: 0.25;
}

i {
  width: 0.7rem;
  height: 0.7rem;
  margin: 0.2rem;
  border: 1px solid var(--gold);
  rotate: 45deg;
}

.held {
  background: linear-gradient(135deg, #ffeab0, #c98f1f);
}
</style>
