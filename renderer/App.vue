<script setup lang="ts">
import { watchEffect } from 'vue';
import { RouterView, useRoute } from 'vue-router';
import AboutSheet from './components/shell/AboutSheet.vue';
import DropTarget from './components/shell/DropTarget.vue';
import HelpSheet from './components/shell/HelpSheet.vue';
import MessageList from './components/shell/MessageList.vue';
import QuestionDialog from './components/shell/QuestionDialog.vue';
import ScreenGuard from './components/shell/ScreenGuard.vue';
import SettingsSheet from './components/shell/SettingsSheet.vue';
import TopBar from './components/shell/TopBar.vue';
import { useCommands } from './composables/useCommands';
import { useSinglePress } from './composables/useSinglePress';
import { useStartup } from './composables/useStartup';
import { useSettingsStore } from './stores/settings';
import { useShellStore } from './stores/shell';

const SHEETS = { settings: SettingsSheet, help: HelpSheet, about: AboutSheet };

const route = useRoute();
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
    <main :key="route.fullPath">
      <ScreenGuard><RouterView /></ScreenGuard>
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
