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
  const files = useFilesStore();
  const isReady = ref(false);

  const started = bridge.ask('app:start').then((startup) => {
    settings.preferences = startup.preferences;
    settings.resultsFolder = startup.resultsFolder;
    settings.version = startup.version;
    home.view = startup.home;
    isReady.value = true;
  });

  // 'app:start' releases whatever the main process has been holding, which can overtake its own reply. A file
  // must wait for that reply, or it would be set up without the user's last choice of players.
  bridge.on(
    'opened',
    (opened) =>
      void started.then(() => {
        files.show(opened);
      }),
  );
  bridge.on('warning', useShellStore().warn);

  watchEffect(() => (document.documentElement.dataset.speed = settings.preferences.speed));
  return isReady;
}
