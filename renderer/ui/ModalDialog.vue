<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';

defineProps<{ title: string; isWide?: boolean }>();
defineEmits<{ close: [] }>();

const dialog = useTemplateRef('dialog');
const heading = useId();

onMounted(() => dialog.value?.showModal());
// Closing, rather than just removing it, hands the focus back to where it came from.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog ref="dialog" :class="{ wide: isWide }" :aria-labelledby="heading" @cancel.prevent="$emit('close')">
    <h2 :id="heading" class="name">{{ title }}</h2>
    <slot />
    <div class="row buttons">
      <slot name="buttons"><button class="button primary" @click="$emit('close')">Close</button></slot>
    </div>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  gap: var(--space-4);
  width: 36rem;
  padding: var(--space-5);
  border: 1px solid var(--edge);
  border-radius: var(--corner-2);
  background: var(--panel);
  color: inherit;
}

dialog.wide {
  width: 54rem;
}

dialog::backdrop {
  background: #05060ab8;
}

h2 {
  font-size: var(--text-5);
  overflow-wrap: anywhere;
}

.buttons {
  justify-content: flex-end;
}
</style>
