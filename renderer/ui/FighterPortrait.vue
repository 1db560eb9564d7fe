<script setup lang="ts">
import { computed } from 'vue';
import { hueOf, portraitOf } from './art/match';
import GameIcon from './GameIcon.vue';

/** `name` is the fighter's, or that of the portrait that was chosen for them. It decides the colours too. */
const props = defineProps<{ name: string }>();
const icon = computed(() => portraitOf(props.name));
</script>

<template>
  <span class="portrait" :style="{ '--hue': hueOf(name) }"><GameIcon :name="icon" /></span>
</template>

<style scoped>
.portrait {
  position: relative;
  display: block;
  flex: none;
  width: var(--portrait, 3rem);
  height: var(--portrait, 3rem);
  border-radius: var(--corner-1);
  background: radial-gradient(oklch(0.52 0.13 var(--hue)), oklch(0.3 0.09 var(--hue)));
  color: #f6ecd2;
}

.portrait .icon {
  position: absolute;
  inset: 9%;
  width: 82%;
  height: 82%;
  overflow: visible;
  paint-order: stroke;
  stroke: #14111c;
  stroke-linejoin: round;
  stroke-width: 15;
}
</style>
