<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { tell, type Battle } from '#engine/games';
import LogEntry from './LogEntry.vue';

const props = defineProps<{ battle: Battle; moves: number }>();

/** Only the latest moves are drawn, so that a long battle stays as quick as a short one. */
const BATCH = 40;
const shown = ref(BATCH);

// Old moves leave a batch at a time: each departure shifts the rest, which must then be painted again.
const first = computed(() => Math.max(0, Math.floor((props.moves - shown.value) / BATCH) * BATCH));
const listed = computed(() => {
  const from = first.value === 0 ? 0 : first.value + 1;
  return Array.from({ length: props.moves + 1 - from }, (_, step) => from + step);
});

const log = useTemplateRef('log');
const showLatest = (): void => log.value?.scrollTo(0, log.value.scrollHeight);
watch(() => props.moves, showLatest, { flush: 'post' });
useResizeObserver(log, showLatest);
</script>

<template>
  <h2 id="log-title" class="eyebrow">Battle log</h2>
  <div ref="log" class="log scrolls small" role="region" aria-labelledby="log-title" tabindex="0">
    <button v-if="first > 0" class="link" @click="shown += BATCH * 4">Show earlier moves</button>
    <p v-if="moves === 0 && tell(battle, 0).length === 0" class="muted">
      The first round has yet to be fought.
    </p>
    <ol class="divided">
      <LogEntry v-for="move in listed" :key="move" :battle="battle" :move="move" />
    </ol>
  </div>
</template>

<style scoped>
.log {
  flex: 1 1 0;
  background: var(--well);
  scrollbar-gutter: stable;
  contain: strict;
  will-change: scroll-position;
}
</style>
