import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { FileId, Game, Opened, OpenedFile, Refused } from '#engine';
import { useBridge } from '../bridge';
import { useReplayStore } from './replay';
import { useSetupStore } from './setup';
import { useShellStore } from './shell';

/** Opens files, and sends each to the screen that it belongs on. */
export const useFilesStore = defineStore('files', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const setup = useSetupStore();
  const replay = useReplayStore();
  const refused = shallowRef<(OpenedFile & { reading: Refused }) | null>(null);

  function show(opened: Opened | null): void {
    if (!opened) return;
    if (opened.kind === 'battle') {
      replay.show(opened.battle, 'replay');
      return;
    }
    const { file, name, reading } = opened;
    if (reading.ok) {
      setup.prepare({ title: name, scenario: reading.scenario, file, notices: reading.notices });
    } else {
      refused.value = { ...opened, reading };
      shell.go('problem');
    }
  }

  async function choose(): Promise<void> {
    show(await bridge.ask('file:choose'));
  }

  /** `game` settles a file that could be read two ways. */
  async function read(file: FileId, game: Game | null = null): Promise<void> {
    show(await bridge.ask('file:read', { file, game }));
  }

  async function drop(file: File): Promise<void> {
    const opened = await bridge.drop(file);
    if (!opened) shell.warn('That is not a file on this computer. Save it first, then drop the saved file.');
    show(opened);
  }

  return { refused, show, choose, read, drop };
});
