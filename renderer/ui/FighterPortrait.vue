<script setup lang="ts">
import { computed } from 'vue';
import { huesOf, portraitOf } from './art/match';
import GameIcon from './GameIcon.vue';

const { name, after = [] } = defineProps<{
  /** The fighter's name, or that of the portrait that was chosen for them. It decides the colours too. */
  name: string;
  /** The same for those who come before them in a cast, whose colours they must not share. */
  after?: readonly string[] | undefined;
}>();
const icon = computed(() => portraitOf(name));
const hue = computed(() => huesOf([...after, name]).at(-1));
</script>

<template>
  <span class="portrait" :style="{ '--hue': hue }"><GameIcon :name="icon" /></span>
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
}

.portrait .icon {
  position: absolute;
  inset: 9%;
  width: 82%;
  height: 82%;
  overflow: visible;
  fill: url('#ivory');
  paint-order: stroke;
  stroke: #14111c;
  stroke-linejoin: round;
  stroke-width: 12;
}
</style>
