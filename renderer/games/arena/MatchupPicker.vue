<script setup lang="ts">
import { SIDES, withSide, type Pair, type Side } from '#engine/basics';

defineProps<{ names: readonly string[] }>();
const places = defineModel<Pair<number>>({ required: true });

function pick(side: Side, { target }: Event): void {
  if (target instanceof HTMLSelectElement) places.value = withSide(places.value, side, target.selectedIndex);
}
</script>

<template>
  <div class="picker">
    <label v-for="side in SIDES" :key="side" class="field">
      <span>{{ side === 0 ? 'Who begins' : 'Against' }}</span>
      <select class="input" :value="places[side]" @change="pick(side, $event)">
        <option v-for="(name, at) in names" :key="at" :value="at">{{ name }}</option>
      </select>
    </label>
    <button class="button" data-repeats @click="places = [places[1], places[0]]">Swap</button>
    <slot />
  </div>
</template>

<style scoped>
.picker {
  display: flex;
  gap: 0.5rem;
  align-items: end;
}

.field {
  flex: 1;
}
</style>
