<script setup lang="ts">
import { useShellStore } from '../shell/store';

const shell = useShellStore();
</script>

<template>
  <section class="messages stack" aria-label="Messages" aria-live="polite">
    <div
      v-for="{ text, kind, saved } in shell.messages"
      :key="text"
      class="callout"
      :class="{ bad: kind !== 'news' }"
    >
      <p>{{ text }}</p>
      <button v-if="saved !== undefined" class="link" @click="shell.showInFolder(saved)">
        Show in folder
      </button>
      <button v-if="kind !== 'news'" class="button" @click="shell.dismiss(text)">Dismiss</button>
    </div>
  </section>
</template>

<style scoped>
/* They take a strip of their own, so that none lies over a button. */
.messages {
  flex: none;
  gap: 0;
  max-height: 35vh;
  overflow: auto;
}

.callout {
  display: flex;
  gap: 1rem;
  align-items: center;
  padding-block: 0.35rem;
  border-top: 1px solid var(--line);
  border-radius: 0;
}

p {
  flex: 1;
}
</style>
