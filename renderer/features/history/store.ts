import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Result } from '#engine/basics';
import type { BattleView, HomeView, Reply } from '#engine/contract';
import { useBridge } from '../../shell/bridge';
import { unpack } from '../battle/unpack';
import { useBattleStore } from '../battle/store';
import { useSettingsStore } from '../../shell/settings';
import { useShellStore } from '../../shell/store';

/** Past battles, and what can be done with one without leaving the list. */
export const useHistoryStore = defineStore('history', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const settings = useSettingsStore();
  const battle = useBattleStore();
  const page = ref(0);
  const list = shallowRef<Reply<'history:list'> | null>(null);
  const home = shallowRef<HomeView>({ recentFiles: [], unfinished: null });

  async function load(wanted: number): Promise<void> {
    const found = await bridge.ask('history:list', { page: wanted });
    if (wanted > 0 && found.entries.length === 0) return load(wanted - 1);
    list.value = found;
    page.value = wanted;
  }

  async function loadHome(): Promise<void> {
    home.value = await bridge.ask('app:home');
  }

  async function view(id: string): Promise<Result<BattleView>> {
    const packed = await bridge.ask('history:view', { id });
    return packed.ok ? unpack(packed.value) : packed;
  }

  async function saveResults(id: string): Promise<void> {
    const state = await settings.chooseFolder(id);
    if (!state) return;
    if (state.results.ok) shell.show(`Saved to ${state.path}`, 'news', state.path);
    else shell.show(`The results were not saved to ${state.path}. ${state.results.reason}`, 'error');
  }

  async function exportBattle(id: string): Promise<void> {
    const exported = await bridge.ask('history:export', { id });
    if (shell.succeeded(exported)) shell.show(`Exported to ${exported.value}`, 'news', exported.value);
  }

  async function remove(id: string): Promise<void> {
    const answer = await shell.ask({
      title: 'Delete this battle?',
      detail: 'It cannot be resumed or replayed afterwards. Results files are left alone.',
      answers: ['Delete'],
    });
    if (!answer) return;
    if (shell.succeeded(await bridge.ask('history:delete', { id })) && battle.view?.id === id)
      battle.view = null;
    await load(page.value);
  }

  return { page, list, home, load, loadHome, view, saveResults, exportBattle, remove };
});
