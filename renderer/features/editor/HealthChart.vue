<script setup lang="ts">
import { computed } from 'vue';
import { describeChance } from '#engine/basics';
import type { CurvePoint } from '#engine/design';
import AreaChart, { type Point } from '../../ui/AreaChart.vue';

const props = defineProps<{ curve: readonly CurvePoint[]; name: string; present?: number }>();

const low = computed(() => props.curve[0]?.hp ?? 0);
const high = computed(() => props.curve.at(-1)?.hp ?? 0);
const pointOf = ({ hp, chance }: CurvePoint): Point => ({
  x: (hp - low.value) / Math.max(1, high.value - low.value),
  y: chance,
});

const description = computed(() => {
  const readings = props.curve.map(({ hp, chance, exact }) => `${describeChance(chance, exact)} at ${hp}`);
  return `${props.name}’s chance of winning by starting health: ${readings.join(', ')}.`;
});
</script>

<template>
  <figure>
    <AreaChart
      :points="curve.map(pointOf)"
      :marks="curve.filter(({ hp }) => hp === present).map(pointOf)"
      :description="description"
    />
    <figcaption class="inline spread small muted">
      <span>{{ low ? `${low} HP` : '' }}</span>
      <span>Chance by starting health{{ curve.every(({ exact }) => exact) ? '' : ' (estimate)' }}</span>
      <span>{{ high ? `${high} HP` : '' }}</span>
    </figcaption>
  </figure>
</template>
