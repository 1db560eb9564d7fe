<script setup lang="ts">
import { computed } from 'vue';

/** `x` and `y` run from 0 to 1; `y` is the chance of the side whose colour the chart is given. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const props = defineProps<{ points: readonly Point[]; marks: readonly Point[]; description: string }>();

const trace = computed(() =>
  props.points.map(({ x, y }) => `${(x * 100).toFixed(2)},${(100 - y * 100).toFixed(2)}`).join(' '),
);
const area = computed(
  () => `${(props.points[0]?.x ?? 0) * 100},100 ${trace.value} ${(props.points.at(-1)?.x ?? 0) * 100},100`,
);
</script>

<template>
  <div class="chart" role="img" :aria-label="description">
    <svg :class="{ empty: points.length === 0 }" viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon :points="area" />
      <line x1="0" x2="100" y1="50" y2="50" />
      <polyline :points="trace" />
    </svg>
    <i
      v-for="({ x, y }, index) in marks"
      :key="index"
      :style="{ left: `${x * 100}%`, bottom: `${y * 100}%` }"
    />
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  flex: none;
  height: var(--chart-height, 5.75rem);
}

svg {
  display: block;
  width: 100%;
  height: 100%;
  border-radius: var(--corner-1);
  background: color-mix(in srgb, var(--second) 16%, var(--well));
}

.side-1 svg {
  background: color-mix(in srgb, var(--first) 16%, var(--well));
}

.chart .empty {
  background: var(--well);
}

polygon {
  fill: color-mix(in srgb, var(--side) 24%, var(--well));
}

line,
polyline {
  fill: none;
  stroke: var(--side);
  stroke-linejoin: round;
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

line {
  stroke: var(--edge);
  stroke-dasharray: 3 4;
  stroke-width: 1;
}

i {
  position: absolute;
  width: 0.65rem;
  height: 0.65rem;
  border: 2px solid var(--well);
  border-radius: 50%;
  background: var(--text);
  translate: -50% 50%;
}
</style>
