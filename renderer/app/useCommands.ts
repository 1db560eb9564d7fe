import { useEventListener } from '@vueuse/core';
import type { Command } from '#engine/contract';
import { GAMES } from '#engine/games';
import { useBridge } from '../shell/bridge';
import { useEditing } from '../features/editor/editing';
import { useOpening } from '../features/files/opening';
import { useSaving } from '../features/editor/saving';
import { useNavigation } from '../shell/routes';
import { useBattleStore } from '../features/battle/store';
import { useDraftStore } from '../features/editor/draft';
import { useMarkingStore } from '../features/marking/store';
import { useShellStore } from '../shell/store';

const MOUSE_BACK = 3;

/** Carries out what the native menu asks for. */
export function useCommands(): void {
  const bridge = useBridge();
  const shell = useShellStore();
  const saving = useSaving();
  const battle = useBattleStore();
  const marking = useMarkingStore();
  const opening = useOpening();
  const editing = useEditing();
  const { screen, go, back } = useNavigation();

  /** Whether Undo is meant for the marking book. Inside a field, it belongs to the text being typed. */
  const isMarking = (): boolean =>
    ['class', 'student'].includes(screen.value) &&
    !shell.isCovered &&
    !document.activeElement?.matches('.input');

  async function carryOut(command: Command): Promise<unknown> {
    switch (command) {
      case 'open':
        return opening.choose();
      case 'new':
        return GAMES[0] && editing.create(GAMES[0]);
      case 'save':
      case 'save-as':
        if (screen.value === 'editor') return saving.save(command === 'save-as');
        shell.show('Scenarios are saved from the editor. Battles save themselves.', 'news');
        return;
      case 'save-results':
        if (battle.view) return battle.saveElsewhere();
        shell.show('No battle is open. Past results can be saved again from History.', 'news');
        return;
      case 'undo':
      case 'redo':
        if (screen.value === 'editor' && !shell.isCovered) useDraftStore().travel(command);
        else if (isMarking()) await marking.travel(command);
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else reaches a field's own undo.
        else document.execCommand(command);
        return;
      case 'back':
        if (!shell.isCovered) back();
        return;
      case 'home':
      case 'editor':
      case 'history':
        return go(command);
      case 'grading':
        return go('grading', {});
      case 'settings':
      case 'help':
      case 'about':
        return (shell.sheet = command);
      case 'close':
        return (await marking.mayClose()) && (await saving.mayDiscard()) && bridge.ask('app:close');
    }
  }

  bridge.on('command', (command) => void carryOut(command));
  useEventListener('mouseup', ({ button }) => button === MOUSE_BACK && void carryOut('back'));
}
