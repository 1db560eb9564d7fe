import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { HomeView } from '#engine';
import { useBridge } from '../bridge';
import { useShellStore } from './shell';

export const useHomeStore = defineStore('home', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const view = shallowRef<HomeView>({ recentFiles: [], unfinished: null });

  watch(
    () => shell.visit,
    async () => {
      if (shell.screen === 'home') view.value = await bridge.ask('app:home');
    },
  );

  return { view };
});
