import { ref, watchEffect, type Ref } from 'vue';
import { useBridge } from '../bridge';
import { useFilesStore } from '../stores/files';
import { useHomeStore } from '../stores/home';
import { useSettingsStore } from '../stores/settings';
import { useShellStore } from '../stores/shell';

/** Connects to the main process. Gives true once there is enough to draw the first screen. */
export function useStartup(): Ref<boolean> {
  const bridge = useBridge();
  const settings = useSettingsStore();
  const home = useHomeStore();
  const isReady = ref(false);

  // The listeners come first: 'app:start' releases whatever the main process has been holding.
  bridge.on('opened', useFilesStore().show);
  bridge.on('warning', useShellStore().warn);
  void bridge.ask('app:start').then((startup) => {
    settings.preferences = startup.preferences;
    settings.resultsFolder = startup.resultsFolder;
    settings.version = startup.version;
    home.view = startup.home;
    isReady.value = true;
  });

  watchEffect(() => (document.documentElement.dataset.speed = settings.preferences.speed));
  return isReady;
}
