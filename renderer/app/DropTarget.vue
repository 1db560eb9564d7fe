<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';
import { useOpening } from '../features/files/opening';

const opening = useOpening();
const isHovering = ref(false);

const carriesFile = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

useEventListener('dragover', (event) => {
  isHovering.value = carriesFile(event);
  if (isHovering.value) event.preventDefault();
});
useEventListener('dragleave', (event) => {
  if (event.relatedTarget === null) isHovering.value = false;
});
useEventListener('drop', (event) => {
  isHovering.value = false;
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void opening.drop(file);
});
</script>

<!-- The whole window takes a dropped file. -->
<template>
  <div v-show="isHovering" class="target name">Drop the file to open it</div>
</template>

<style scoped>
.target {
  position: fixed;
  z-index: 3;
  inset: 0.75rem;
  display: grid;
  place-items: center;
  border: 2px dashed var(--gold);
  border-radius: var(--corner-2);
  background: color-mix(in srgb, var(--ground) 88%, transparent);
  color: var(--gold);
  font-size: var(--text-6);
  pointer-events: none;
}
</style>
