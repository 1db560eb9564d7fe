<script setup lang="ts">
import { computed } from 'vue';

const props = defineProps<{
  hp: number;
  previous: number;
  full: number;
  label: string;
  phases?: readonly number[] | undefined;
}>();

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
    <i v-for="share in phases" :key="share" :style="{ left: `${share}%` }" />
    <p>
      <strong>{{ hp }}</strong> <span class="small">/ {{ full }}</span>
    </p>
  </div>
</template>

<style scoped>
.bar {
  position: relative;
  flex: none;
  height: 1.75rem;
  border-radius: var(--corner-1);
  background: #07080d;
  contain: strict;
}

.bar > * {
  position: absolute;
  inset: 0;
}

/* The transition is brief, because without a GPU each frame redraws one box around all that moves. */
.bar div {
  background: color-mix(in srgb, var(--side) 52%, #07080d);
  transform-origin: left;
  will-change: transform;
  transition: transform calc(var(--beat) * 0.5) ease-out;
}

.bar .lost {
  background: #4b4d58;
}

i {
  border-left: 2px dashed var(--gold);
}

p {
  padding-left: var(--space-2);
  color: #fff;
  font-size: var(--text-4);
  line-height: 1.75rem;
}
</style>
