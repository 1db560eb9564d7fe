<script setup lang="ts">
import outlines from 'virtual:game-icons';
import type { IconName } from './art/catalogue';

defineProps<{ name: IconName }>();
</script>

<template>
  <svg class="icon" viewBox="0 0 512 512" aria-hidden="true"><path :d="outlines[name]" /></svg>
</template>

<style scoped>
.icon {
  flex: none;
  width: 1em;
  height: 1em;
  fill: currentColor;
}
</style>
