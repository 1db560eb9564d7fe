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
    <ul>
      <li v-for="[place, run] in latest" :key="place">
        <button
          class="run small"
          :aria-expanded="opened === place"
          @click="opened = opened === place ? undefined : place"
        >
          <span class="muted">{{ run.day }}</span>
          <strong>{{ firstHero(run.hero).name }}</strong>
          <span>{{ run.seed === run.day ? 'That day’s' : `Seed ${run.seed}` }}</span>
          <span :class="{ won: run.ending === 'won' }"
            >{{ capitalised(run.ending) }}, {{ winsIn(run) }} of {{ FIGHTS.length }}</span
          >
          <span
            >{{ run.score === null ? '' : `Score ${run.score}`
            }}{{ run.isHinted ? ' · with hints' : '' }}</span
          >
        </button>
        <RunSummary v-if="opened === place" class="opened" :run="run" :place="place" />
      </li>
    </ul>
    <button v-if="shown < runs.length" class="link" @click="shown += BATCH">Show earlier runs</button>
  </section>
</template>

<style scoped>
.run {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 0.7rem;
  width: 100%;
  padding: 0.35rem 0.4rem;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}

.run:hover {
  background: var(--raised);
}

.won {
  color: var(--heal);
}

.opened {
  padding: 0.5rem 1rem 1rem;
}
</style>
