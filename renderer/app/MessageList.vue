<script setup lang="ts">
import { useShellStore } from '../shell/store';

const shell = useShellStore();
</script>

<template>
  <section class="messages stack" aria-label="Messages" aria-live="polite">
    <div
      v-for="{ text, kind } in shell.messages"
      :key="text"
      class="callout"
      :class="{ bad: kind !== 'news' }"
    >
      <p>{{ text }}</p>
      <button v-if="kind !== 'news'" class="button" @click="shell.dismiss(text)">Dismiss</button>
    </div>
  </section>
</template>

<style scoped>
.messages {
  position: fixed;
  z-index: 2;
  right: 1.25rem;
  bottom: 3.25rem;
  max-width: min(32rem, 90vw);
  max-height: calc(100vh - 8rem);
  overflow: auto;
}

.callout {
  display: flex;
  gap: 1rem;
  align-items: center;
  box-shadow:
    0 0 0 1px var(--line),
    0 0.5rem 1.5rem #0006;
}

p {
  flex: 1;
}
</style>
