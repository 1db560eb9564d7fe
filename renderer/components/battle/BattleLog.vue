<script setup lang="ts">
import { computed, ref } from 'vue';
import { narrate, narrateTurn, type Battle } from '#engine';
import LogEntry from './LogEntry.vue';

const props = defineProps<{ battle: Battle; moves: number }>();

/** Only the latest moves are drawn, so that a long battle stays as quick as a short one. */
const BATCH = 50;
const shown = ref(BATCH);

const first = computed(() => Math.max(0, props.moves - shown.value));
const opening = computed(() => narrate({ matchup: props.battle.matchup, turns: [] }));
const entries = computed(() =>
  props.battle.turns.slice(first.value, props.moves).map((turn, index) => ({
    move: first.value + index,
    side: turn.event === 'round' ? undefined : `side-${turn.before.mover}`,
    text: narrateTurn(props.battle.matchup, turn),
  })),
);
</script>

<template>
  <h2 id="log-title" class="eyebrow">Battle log</h2>
  <div class="log small" role="region" aria-labelledby="log-title" tabindex="0">
    <div>
      <button v-if="first > 0" class="link" @click="shown += BATCH * 4">Show earlier moves</button>
      <p v-if="!opening && moves === 0" class="muted">The first round has yet to be fought.</p>
      <ol>
        <LogEntry v-if="first === 0 && opening" :text="opening" />
        <LogEntry v-for="{ move, side, text } in entries" :key="move" :class="side" :text="text" />
      </ol>
    </div>
  </div>
</template>

<style scoped>
/* A reversed column stays scrolled to its end without any script. */
.log {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  min-height: 6rem;
  overflow-y: auto;
  contain: strict;
  line-height: 1.4;
}

.log > div {
  margin-bottom: auto;
}

ol {
  display: grid;
  gap: 0.4rem;
}
</style>
