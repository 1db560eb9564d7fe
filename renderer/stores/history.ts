import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Reply } from '#engine';
import { useBridge } from '../bridge';
import { useBattleStore } from './battle';
import { useFilesStore } from './files';
import { useSettingsStore } from './settings';
import { useShellStore } from './shell';

/** The list of battles, and what can be done with any one of them. */
export const useHistoryStore = defineStore('history', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const settings = useSettingsStore();
  const battle = useBattleStore();
  const files = useFilesStore();
  const page = ref(0);
  const list = shallowRef<Reply<'history:list'> | null>(null);

  async function load(wanted: number): Promise<void> {
    const found = await bridge.ask('history:list', { page: wanted });
    if (wanted > 0 && found.entries.length === 0) return load(wanted - 1);
    list.value = found;
    page.value = wanted;
  }

  async function rematch(id: string): Promise<void> {
    const past = await bridge.ask('history:view', { id });
    if (!past.ok) {
      shell.warn(past.reason);
      return;
    }
    const { lineup } = past.value;
    const { file, scenario, title } = lineup;
    if (file !== null && (await bridge.ask('file:has-changed', { file, scenario }))) {
      const answer = await shell.ask({
        title: `${title} has changed`,
        detail: 'The file no longer says what it did when this battle began.',
        answers: ['Reload the file', 'Use the old numbers'],
      });
      if (answer === 'Reload the file') await files.read(file);
      if (answer !== 'Use the old numbers') return;
    }
    await battle.start(lineup);
  }

  async function saveResults(id: string): Promise<void> {
    const state = await settings.chooseFolder(id);
    if (state?.failure) shell.warn(`The results were not saved to ${state.path}. ${state.failure}`);
    else if (state) shell.tell(`Saved to ${state.path}`);
  }

  async function exportBattle(id: string): Promise<void> {
    const exported = await bridge.ask('history:export', { id });
    if (exported?.ok) shell.tell(`Exported to ${exported.value}`);
    else if (exported) shell.warn(exported.reason);
  }

  async function remove(id: string): Promise<void> {
    const answer = await shell.ask({
      title: 'Delete this battle?',
      detail: 'It cannot be resumed or replayed afterwards. Results files are left alone.',
      answers: ['Delete'],
    });
    if (!answer) return;
    const deleted = await bridge.ask('history:delete', { id });
    if (!deleted.ok) shell.warn(`The battle was not deleted. ${deleted.reason}`);
    else if (battle.view?.id === id) battle.view = null;
    await load(page.value);
  }

  return { page, list, load, rematch, saveResults, exportBattle, remove };
});
