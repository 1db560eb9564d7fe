<script setup lang="ts">
import { computed } from 'vue';

const props = defineProps<{ hp: number; previous: number; full: number; label: string }>();

const filled = (hp: number): { transform: string } => ({
  transform: `scaleX(${Math.max(0, hp) / props.full})`,
});
const lost = computed(() => filled(props.hp > 0 ? Math.max(props.hp, props.previous) : 0));
</script>

<template>
  <div
    class="bar"
    role="meter"
    :aria-label="label"
    :aria-valuenow="Math.max(0, hp)"
    aria-valuemin="0"
    :aria-valuemax="full"
    :aria-valuetext="`${hp} of ${full}`"
  >
    <div class="lost" :style="lost" />
    <div :style="filled(hp)" />
  </div>
</template>

<style scoped>
.bar {
  position: relative;
  height: 0.7rem;
  contain: strict;
  border-radius: 0.3rem;
  background: var(--line);
}

/* Brief, because without a GPU each frame redraws one box around all that moves: from here to the figures' feet. */
.bar div {
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background: var(--side);
  transform-origin: left;
  will-change: transform;
  transition: transform calc(var(--beat) * 0.5) ease-out;
}

.bar .lost {
  background: color-mix(in srgb, var(--harm) 50%, var(--line));
}
</style>
