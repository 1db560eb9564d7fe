<script setup lang="ts">
import { useMarkingStore } from './store';

const marking = useMarkingStore();
</script>

<template>
  <button
    v-for="step in ['undo', 'redo'] as const"
    :key="step"
    class="button"
    :disabled="!marking.replayed[step]"
    :title="marking.replayed[step]?.label"
    @click="marking.travel(step)"
  >
    {{ step === 'undo' ? 'Undo' : 'Redo' }}
  </button>
</template>
