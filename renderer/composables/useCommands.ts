import type { Command } from '#engine';
import { useBridge } from '../bridge';
import { useBattleStore } from '../stores/battle';
import { useEditorStore } from '../stores/editor';
import { useFilesStore } from '../stores/files';
import { useShellStore } from '../stores/shell';

/** Carries out what the native menu asks for. */
export function useCommands(): void {
  const bridge = useBridge();
  const shell = useShellStore();
  const files = useFilesStore();
  const editor = useEditorStore();
  const battle = useBattleStore();

  async function carryOut(command: Command): Promise<unknown> {
    switch (command) {
      case 'open':
        return files.choose();
      case 'new':
        return editor.create('duel');
      case 'save':
      case 'save-as':
        if (shell.screen === 'editor') return editor.save(command === 'save-as');
        shell.tell('Scenarios are saved from the editor. Battles save themselves.');
        return;
      case 'save-results':
        if (battle.view) return battle.saveElsewhere();
        shell.tell('No battle is open. Past results can be saved again from History.');
        return;
      case 'home':
      case 'editor':
      case 'history':
        shell.go(command);
        return;
      case 'settings':
      case 'help':
      case 'about':
        return (shell.sheet = command);
      case 'close':
        return (await editor.mayDiscard()) && bridge.ask('app:close');
    }
  }

  bridge.on('command', (command) => void carryOut(command));
}
