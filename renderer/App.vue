<script setup lang="ts">
import AboutSheet from './components/shell/AboutSheet.vue';
import DropTarget from './components/shell/DropTarget.vue';
import HelpSheet from './components/shell/HelpSheet.vue';
import MessageList from './components/shell/MessageList.vue';
import QuestionDialog from './components/shell/QuestionDialog.vue';
import SettingsSheet from './components/shell/SettingsSheet.vue';
import TopBar from './components/shell/TopBar.vue';
import { useCommands } from './composables/useCommands';
import { useSinglePress } from './composables/useSinglePress';
import { useStartup } from './composables/useStartup';
import BattleScreen from './screens/BattleScreen.vue';
import EditorScreen from './screens/EditorScreen.vue';
import HistoryScreen from './screens/HistoryScreen.vue';
import HomeScreen from './screens/HomeScreen.vue';
import ProblemScreen from './screens/ProblemScreen.vue';
import ReplayScreen from './screens/ReplayScreen.vue';
import ReviewScreen from './screens/ReviewScreen.vue';
import SetupScreen from './screens/SetupScreen.vue';
import { useShellStore } from './stores/shell';

const SCREENS = {
  home: HomeScreen,
  setup: SetupScreen,
  battle: BattleScreen,
  problem: ProblemScreen,
  replay: ReplayScreen,
  review: ReviewScreen,
  history: HistoryScreen,
  editor: EditorScreen,
};
const SHEETS = { settings: SettingsSheet, help: HelpSheet, about: AboutSheet };

const shell = useShellStore();
useSinglePress();
useCommands();
const isReady = useStartup();
</script>

<template>
  <div v-if="isReady" class="app">
    <TopBar />
    <!-- Each visit starts a screen afresh: at its top, with its focus, on what it is given now. -->
    <main :key="shell.visit"><component :is="SCREENS[shell.screen]" /></main>
    <MessageList />
    <DropTarget />
    <component :is="SHEETS[shell.sheet]" v-if="shell.sheet" @close="shell.sheet = null" />
    <QuestionDialog v-if="shell.question" :question="shell.question" @answer="shell.question.answer" />
  </div>
</template>

<style scoped>
.app {
  display: flex;
  flex-direction: column;
  height: 100%;
}

main {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
  /* Keeps a focused control clear of the bars that stick to the bottom. */
  scroll-padding-bottom: 5rem;
}
</style>
