<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { narrate, narrateTurn, type Battle } from '#engine';
import LogEntry from './LogEntry.vue';

const props = defineProps<{ battle: Battle; moves: number }>();

/** Only the latest moves are drawn, so that a long battle stays as quick as a short one. */
const BATCH = 40;
const shown = ref(BATCH);

// Old moves leave a batch at a time: each departure shifts the rest, which must then be painted again.
const first = computed(() => Math.max(0, Math.floor((props.moves - shown.value) / BATCH) * BATCH));
const opening = computed(() => narrate({ matchup: props.battle.matchup, turns: [] }));
const entries = computed(() =>
  props.battle.turns.slice(first.value, props.moves).map((turn, index) => ({
    move: first.value + index,
    side: turn.event === 'round' ? undefined : `side-${turn.before.mover}`,
    text: narrateTurn(props.battle.matchup, turn),
  })),
);

const log = useTemplateRef('log');
const showLatest = (): void => log.value?.scrollTo(0, log.value.scrollHeight);
watch(() => props.moves, showLatest, { flush: 'post' });
useResizeObserver(log, showLatest);
</script>

<template>
  <h2 id="log-title" class="eyebrow">Battle log</h2>
  <div ref="log" class="log small" role="region" aria-labelledby="log-title" tabindex="0">
    <button v-if="first > 0" class="link" @click="shown += BATCH * 4">Show earlier moves</button>
    <p v-if="!opening && moves === 0" class="muted">The first round has yet to be fought.</p>
    <ol>
      <LogEntry v-if="first === 0 && opening" :text="opening" />
      <LogEntry v-for="{ move, side, text } in entries" :key="move" :class="side" :text="text" />
    </ol>
  </div>
</template>

<style scoped>
.log {
  flex: 1 1 0;
  min-height: 0;
  overflow-y: auto;
  background: var(--well);
  line-height: 1.4;
  scrollbar-gutter: stable;
  contain: strict;
  will-change: scroll-position;
}
</style>
