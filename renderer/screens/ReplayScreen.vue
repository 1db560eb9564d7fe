<script setup lang="ts">
import BattleLayout from '../components/battle/BattleLayout.vue';
import ReplayTimeline from '../components/review/ReplayTimeline.vue';
import { useReplayStore } from '../stores/replay';
import { namesOf } from '../words';

const replay = useReplayStore();
</script>

<template>
  <div v-if="replay.view" class="screen">
    <h1 class="visually-hidden">Replay: {{ namesOf(replay.view.matchup).join(' against ') }}</h1>
    <BattleLayout :battle="replay.view" :moves="replay.cursor"
      ><ReplayTimeline :view="replay.view"
    /></BattleLayout>
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  flex-direction: column;
  height: 100%;
}
</style>
