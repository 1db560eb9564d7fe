import { ref, watch, type Ref } from 'vue';
import { useBridge } from '../shell/bridge';
import { useOpening } from '../features/files/opening';
import { useEditorStore } from '../features/editor/store';
import { useMarkingStore } from '../features/marking/store';
import { useHistoryStore } from '../features/history/store';
import { useNavigation } from '../shell/routes';
import { useSettingsStore } from '../shell/settings';
import { useShellStore } from '../shell/store';
import { useUnsavedWork } from '../features/editor/useUnsavedWork';

/** Connects to the main process. Gives true once there is enough to draw the first screen. */
export function useStartup(): Ref<boolean> {
  const bridge = useBridge();
  const shell = useShellStore();
  const settings = useSettingsStore();
  const history = useHistoryStore();
  const restore = useUnsavedWork();
  const opening = useOpening();
  const isReady = ref(false);

  const started = bridge.ask('app:start').then((startup) => {
    settings.preferences = startup.preferences;
    settings.resultsFolder = startup.resultsFolder;
    settings.version = startup.version;
    history.home = startup.home;
    if (startup.unsaved) restore(startup.unsaved);
    isReady.value = true;
  });

  // 'app:start' releases whatever the main process has been holding, which can overtake its own reply. A file
  // must wait for that reply, or it would be set up without the user's last choice of players.
  bridge.on('opened', (opened) => void started.then(() => opening.show(opened)));
  bridge.on('warning', (text) => {
    shell.show(text, 'warning');
  });

  const editor = useEditorStore();
  const marking = useMarkingStore();
  watch(
    () => editor.isUnsaved || marking.hasUnsaved,
    (isUnsaved) => bridge.ask('app:unsaved', isUnsaved),
  );

  const { visit, screen } = useNavigation();
  function onArrival(): void {
    shell.sheet = null;
    shell.clearErrors();
    void opening.refresh();
    if (screen.value === 'home' && isReady.value) void history.loadHome();
  }
  // A deferred watcher would clear an error that is shown just after the change of screen.
  watch(visit, onArrival, { flush: 'sync' });
  return isReady;
}
