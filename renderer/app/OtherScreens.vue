<script setup lang="ts">
import type { Component } from 'vue';
import type { Destination, Screen } from '../shell/routes';
import BattleScreen from '../features/battle/BattleScreen.vue';
import EditorScreen from '../features/editor/EditorScreen.vue';
import GauntletScreen from '../features/campaign/gauntlet/GauntletScreen.vue';
import HistoryScreen from '../features/history/HistoryScreen.vue';
import LadderScreen from '../features/campaign/ladder/LadderScreen.vue';
import PracticeScreen from '../features/review/PracticeScreen.vue';
import ProblemScreen from '../features/files/ProblemScreen.vue';
import ReplayScreen from '../features/review/ReplayScreen.vue';
import ReviewScreen from '../features/review/ReviewScreen.vue';
import SetupScreen from '../features/battle/SetupScreen.vue';
import ClassesScreen from '../features/marking/ClassesScreen.vue';
import ClassScreen from '../features/marking/ClassScreen.vue';
import StudentScreen from '../features/marking/StudentScreen.vue';
import GradingScreen from '../features/grading/GradingScreen.vue';

/** Every screen but Home. They are loaded once Home is drawn, so that the launch does not wait for them. */
defineProps<{ place: Destination }>();

const SCREENS: Record<Exclude<Screen, 'home'>, Component> = {
  setup: SetupScreen,
  battle: BattleScreen,
  problem: ProblemScreen,
  replay: ReplayScreen,
  review: ReviewScreen,
  history: HistoryScreen,
  ladder: LadderScreen,
  gauntlet: GauntletScreen,
  practice: PracticeScreen,
  editor: EditorScreen,
  grading: GradingScreen,
  classes: ClassesScreen,
  class: ClassScreen,
  student: StudentScreen,
};
</script>

<template>
  <component :is="SCREENS[place[0]]" v-if="place[0] !== 'home'" v-bind="place[1]" />
</template>
