<script setup lang="ts">
import { useShellStore } from '../shell/store';

const shell = useShellStore();
</script>

<template>
  <section class="messages scrolls" aria-label="Messages" aria-live="polite">
    <div
      v-for="{ text, kind, saved } in shell.messages"
      :key="text"
      class="callout inline"
      :class="{ bad: kind === 'error' }"
    >
      <p class="grow">{{ text }}</p>
      <button v-if="saved !== undefined" class="link" @click="shell.showInFolder(saved)">
        Show in folder
      </button>
      <button v-if="kind !== 'news'" class="button" @click="shell.dismiss(text)">Dismiss</button>
    </div>
  </section>
</template>

<style scoped>
/* Messages take a strip of their own, so that none lies over a button. */
.messages {
  flex: none;
  max-height: 35vh;
}

.callout {
  border-top: 1px solid var(--line);
  border-radius: 0;
}
</style>
