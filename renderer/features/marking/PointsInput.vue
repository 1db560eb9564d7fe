<script setup lang="ts">
import { MOST_POINTS, typedNumber } from '#engine/marking';
import CheckedInput from './CheckedInput.vue';

const { most = MOST_POINTS } = defineProps<{ label: string; value: number | undefined; most?: number }>();
/** Null is an empty field. */
defineEmits<{ enter: [points: number | null] }>();
</script>

<template>
  <CheckedInput
    class="points-input"
    inputmode="decimal"
    :label
    :value
    :read="(typed) => typedNumber(typed, most)"
    @enter="$emit('enter', $event)"
  />
</template>
