<script setup lang="ts">
import { MOST_POINTS } from '#engine/grading';

/** Each number is given as it is typed, so that none is lost by leaving. Null is an empty field. */
const { value = null, most = MOST_POINTS } = defineProps<{
  label: string;
  value?: number | null | undefined;
  most?: number;
}>();
const emit = defineEmits<{ enter: [points: number | null] }>();

function typed({ target }: Event): void {
  if (target instanceof HTMLInputElement && target.validity.valid && target.valueAsNumber !== value)
    emit('enter', target.value === '' ? null : target.valueAsNumber);
}

function left({ target }: Event): void {
  if (target instanceof HTMLInputElement) target.value = String(value ?? '');
}
</script>

<template>
  <input
    class="input"
    type="number"
    min="0"
    :max="most"
    step="any"
    :aria-label="label"
    :value
    @input="typed"
    @blur="left"
  />
</template>

<style scoped>
input {
  width: 3.4rem;
  min-height: 1.7rem;
  padding: 0;
  text-align: center;
}

input:invalid {
  outline: 2px solid var(--harm);
}

input::-webkit-inner-spin-button {
  display: none;
}
</style>
