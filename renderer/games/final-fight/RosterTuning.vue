<script setup lang="ts">
import { computed } from 'vue';
import type { Outcome } from '#engine/battle';
import { forecastFor, PLAYER } from '#engine/games/final-fight';
import { useDraftStore } from '../../features/editor/draft';

const work = useDraftStore();
const roster = computed(() => (work.scenario?.game === 'final-fight' ? work.scenario : null));
const outcomes = computed(
  () => roster.value?.monsters.map((monster) => forecastFor(PLAYER, monster).outcome) ?? [],
);
const countOf = (outcome: Outcome): number => outcomes.value.filter((each) => each === outcome).length;
</script>

<template>
  <section class="panel stack" aria-labelledby="outcomes-title">
    <h2 id="outcomes-title" class="eyebrow">Against {{ PLAYER.name }}</h2>
    <p class="small muted">{{ PLAYER.hp }} HP · {{ PLAYER.attack }} attack · {{ PLAYER.defense }} defense</p>
    <p role="status">
      <template v-if="roster">
        <strong>{{ countOf(0) }} of {{ outcomes.length }}</strong> can be beaten. The player loses to
        {{ countOf(1) }}, and falls together with {{ countOf('both-fell') }}.
      </template>
      <template v-else>Correct the marked fields to see the totals.</template>
    </p>
  </section>
</template>
