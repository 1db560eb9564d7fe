<script setup lang="ts">
import { computed, ref } from 'vue';
import { FIGHTS, firstHero, winsIn, type RunSummary as Summary } from '#engine/campaign';
import { capitalised } from '../../../ui/words';
import RunSummary from './RunSummary.vue';

const { runs } = defineProps<{ runs: readonly Summary[] }>();
const BATCH = 20;
const shown = ref(BATCH);
const opened = ref<number>();
const latest = computed(() => [...runs.entries()].slice(-shown.value).reverse());
</script>

<template>
  <section class="panel stack" aria-labelledby="past-runs">
    <h2 id="past-runs" class="eyebrow">Your runs</h2>
    <ul class="divided">
      <li v-for="[place, run] in latest" :key="place">
        <button
          class="run small"
          :aria-expanded="opened === place"
          @click="opened = opened === place ? undefined : place"
        >
          <span class="muted">{{ run.day }}</span>
          <strong>{{ firstHero(run.hero).name }}</strong>
          <span>{{ run.seed === run.day ? 'That day’s' : `Seed ${run.seed}` }}</span>
          <span :class="{ good: run.ending === 'won' }"
            >{{ capitalised(run.ending) }}, {{ winsIn(run) }} of {{ FIGHTS.length }}</span
          >
          <span
            >{{ run.score === null ? '' : `Score ${run.score}`
            }}{{ run.isHinted ? ' · with hints' : '' }}</span
          >
        </button>
        <RunSummary v-if="opened === place" class="panel" :run="run" :place="place" />
      </li>
    </ul>
    <button v-if="shown < runs.length" class="link" @click="shown += BATCH">Show earlier runs</button>
  </section>
</template>

<style scoped>
.run {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: var(--space-3);
  width: 100%;
  min-height: 1.5rem;
  overflow-wrap: anywhere;
}
</style>
