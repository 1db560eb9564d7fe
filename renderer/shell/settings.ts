import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { SaveState } from '#engine/contract';
import { DEFAULT_SETTINGS, type Preferences } from '#engine/storage';
import { useBridge } from './bridge';

export const useSettingsStore = defineStore('settings', () => {
  const bridge = useBridge();
  const preferences = shallowRef(DEFAULT_SETTINGS.preferences);
  const resultsFolder = ref('');
  const version = ref('');

  function prefer(change: Partial<Preferences>): void {
    preferences.value = { ...preferences.value, ...change };
    void bridge.ask('app:prefer', preferences.value);
  }

  /** Asks for a results folder and, given a battle, writes its whole log there. */
  async function chooseFolder(id: string | null = null): Promise<SaveState | null> {
    const chosen = await bridge.ask('results:choose-folder', { id });
    if (chosen) resultsFolder.value = chosen.folder;
    return chosen?.save ?? null;
  }

  return { preferences, resultsFolder, version, prefer, chooseFolder };
});
