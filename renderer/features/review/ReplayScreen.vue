<script setup lang="ts">
import { ref } from 'vue';
import BattleLayout from '../battle/BattleLayout.vue';
import ReplayTimeline from './ReplayTimeline.vue';
import { useStoredBattle } from '../history/useStoredBattle';
import type { Routes } from '../../shell/routes';
import { namesOf } from '../../ui/words';

const { id, moves = 0 } = defineProps<Routes['replay']>();
const view = useStoredBattle(id);
const cursor = ref(moves);
</script>

<template>
  <div v-if="view" class="screen">
    <h1 class="visually-hidden">Replay: {{ namesOf(view.matchup).join(' against ') }}</h1>
    <BattleLayout :battle="view" :moves="cursor"
      ><ReplayTimeline v-model="cursor" :view="view"
    /></BattleLayout>
  </div>
</template>
