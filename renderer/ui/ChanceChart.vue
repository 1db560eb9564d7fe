<script setup lang="ts">
import { computed } from 'vue';
import { itemAt, percent } from '#engine/basics';
import type { Odds } from '#engine/odds';
import AreaChart, { type Point } from './AreaChart.vue';

/** `marked` lists the move numbers to put a dot on. */
const props = defineProps<{
  line: readonly Odds[];
  name: string;
  exact: boolean;
  marked: readonly number[];
}>();

/** A long battle is sampled, so that drawing it costs no more than drawing a short one. */
const MOST_STEPS = 100;

const moves = computed(() => props.line.length - 1);

const pointAt = (move: number): Point => ({
  x: move / Math.max(1, moves.value),
  y: itemAt(props.line, move).win,
});

const points = computed(() => {
  if (moves.value < 1) return [pointAt(0), { ...pointAt(0), x: 1 }];
  const steps = Math.min(moves.value, MOST_STEPS);
  return Array.from({ length: steps + 1 }, (_, step) => pointAt(Math.round((step * moves.value) / steps)));
});

const description = computed(() => {
  const chances = points.value.map(({ y }) => y);
  const [start, lowest, highest, latest] = [
    chances[0],
    Math.min(...chances),
    Math.max(...chances),
    chances.at(-1),
  ].map((chance = 0) => percent(chance, props.line.at(-1)?.actions === null && Number.isInteger(chance)));
  const subject = `${props.name}’s chance of winning${props.exact ? '' : ' (estimate)'}`;
  return `${subject}: ${start} at the start, lowest ${lowest}, highest ${highest}, ${latest} after ${moves.value} moves.`;
});
</script>

<template>
  <AreaChart
    class="side-0"
    :points="points"
    :marks="marked.slice(0, MOST_STEPS).map(pointAt)"
    :description="description"
  />
</template>
