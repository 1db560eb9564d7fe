<script setup lang="ts">
import { defineAsyncComponent, watchEffect } from 'vue';
import AboutSheet from './AboutSheet.vue';
import DropTarget from './DropTarget.vue';
import MessageList from './MessageList.vue';
import QuestionDialog from './QuestionDialog.vue';
import ScreenGuard from './ScreenGuard.vue';
import SettingsSheet from './SettingsSheet.vue';
import TopBar from './TopBar.vue';
import { useCommands } from './useCommands';
import { useSinglePress } from './useSinglePress';
import { useStartup } from './useStartup';
import HomeScreen from '../features/home/HomeScreen.vue';
import { useNavigation } from '../shell/routes';
import { useSettingsStore } from '../shell/settings';
import { useShellStore } from '../shell/store';

const OtherScreens = defineAsyncComponent(async () => {
  // Loading the other screens at once would take the processor from Home's first frame.
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 100 }));
  return import('./OtherScreens.vue');
});
const HelpSheet = defineAsyncComponent(() => import('./HelpSheet.vue'));
const SHEETS = { settings: SettingsSheet, help: HelpSheet, about: AboutSheet };

const { place, visit } = useNavigation();
const shell = useShellStore();
useSinglePress();
useCommands();
const isReady = useStartup();

const settings = useSettingsStore();
watchEffect(() => (document.documentElement.dataset.speed = settings.preferences.speed));
</script>

<template>
  <div v-if="isReady" class="app">
    <TopBar />
    <!-- Each visit starts a screen afresh: at its top, with its focus, on what it is given now. -->
    <main :key="visit">
      <ScreenGuard><HomeScreen v-if="place[0] === 'home'" /><OtherScreens :place /></ScreenGuard>
    </main>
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
