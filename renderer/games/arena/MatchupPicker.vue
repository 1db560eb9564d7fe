<script setup lang="ts">
import { computed } from 'vue';
import { SIDES, withSide, type Pair, type Side } from '#engine/basics';
import type { Arena } from './moves';

const { matchup } = defineProps<{ names: readonly string[]; matchup: Arena | null }>();
const places = defineModel<Pair<number>>({ required: true });

/** Speed overrules the order. */
const labels = computed(() => {
  const lead = (matchup?.fighters[0].speed ?? 0) - (matchup?.fighters[1].speed ?? 0);
  return lead < 0
    ? ['First fighter', 'Against, who is faster']
    : [lead > 0 ? 'Who begins, being faster' : 'Who begins', 'Against'];
});

function pick(side: Side, { target }: Event): void {
  if (target instanceof HTMLSelectElement) places.value = withSide(places.value, side, target.selectedIndex);
}
</script>

<template>
  <div class="inline">
    <label v-for="side in SIDES" :key="side" class="field grow">
      <span>{{ labels[side] }}</span>
      <select class="input" :value="places[side]" @change="pick(side, $event)">
        <option v-for="(name, at) in names" :key="at" :value="at">{{ name }}</option>
      </select>
    </label>
    <button class="button" data-repeats @click="places = [places[1], places[0]]">Swap</button>
  </div>
</template>

<style scoped>
.inline {
  align-items: end;
}
</style>
