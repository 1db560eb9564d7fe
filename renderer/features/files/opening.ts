import type { ChosenProgram, FileId, Offer, Opened } from '#engine/contract';
import { SOURCES } from '#engine/grading';
import { useIntakeStore } from '../marking/intake';
import { draftOf, writeDraft, type Hints } from '#engine/files';
import { gameOf } from '#engine/games';
import { useBridge } from '../../shell/bridge';
import { useNavigation } from '../../shell/routes';
import { useShellStore } from '../../shell/store';

interface FileOpening {
  readonly show: (opened: Opened | null) => Promise<void>;
  readonly choose: () => Promise<void>;
  readonly read: (file: FileId, hints?: Hints) => Promise<void>;
  /** Has a screen that shows a file show it as it is now. */
  readonly refresh: () => Promise<void>;
  readonly drop: (file: File) => Promise<void>;
  readonly savePlainCopy: (offer: Offer) => Promise<void>;
}

/** Opens files, and goes to the screen that each belongs on. */
export function useOpening(): FileOpening {
  const bridge = useBridge();
  const shell = useShellStore();
  const intake = useIntakeStore();
  const { screen, place, go, replace } = useNavigation();

  /** A zip or a folder is a class if a course site made it, or if it was dropped among the classes. */
  async function showProgram(program: ChosenProgram, move: typeof go): Promise<void> {
    const mayBeClass = program.isFolder || SOURCES.isZip(program.name);
    const isClass =
      mayBeClass && (screen.value === 'classes' || (await bridge.ask('marking:is-download', program.id)));
    if (screen.value === 'class') await intake.read(program, !isClass && !program.isFolder);
    else if (!isClass) await move('grading', { program });
    else if (await intake.begin(program)) await move('class');
  }

  async function show(opened: Opened | null, move = go): Promise<void> {
    if (opened?.kind === 'scenario') await move('setup', { offer: opened.offer });
    if (opened?.kind === 'refused') await move('problem', { refused: opened.refused });
    if (opened?.kind === 'program') await showProgram(opened.program, move);
    if (opened?.kind === 'battle' && shell.succeeded(opened.id))
      await move('replay', { id: opened.id.value });
  }

  return {
    show,
    choose: async () => show(await bridge.ask('file:choose')),
    read: async (file, { game = null, columns } = {}) =>
      show(await bridge.ask('file:read', { file, game, columns })),

    async refresh() {
      const here = place.value;
      const file =
        here[0] === 'setup' ? here[1].offer.file : here[0] === 'problem' ? here[1].refused.file : null;
      const opened = file === null ? null : await bridge.ask('file:refresh', { file });
      if (place.value === here) await show(opened, replace);
    },

    async drop(file) {
      const opened = await bridge.drop(file, ['grading', 'classes', 'class'].includes(screen.value));
      if (!opened)
        shell.show('That is not a file on this computer. Save it first, then drop the saved file.', 'error');
      await show(opened);
    },

    async savePlainCopy({ file, scenario: read }) {
      const scenario = gameOf(read).format.plain?.copy(read) ?? read;
      const saved = await bridge.ask('file:save', {
        file,
        scenario,
        text: writeDraft(draftOf(scenario)),
        how: 'plain',
      });
      if (shell.succeeded(saved)) shell.show(`Saved ${saved.value.name}`, 'news', saved.value.file);
    },
  };
}
