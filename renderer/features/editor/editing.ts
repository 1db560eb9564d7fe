import type { FileId, Offer } from '#engine/contract';
import { draftOf, writeDraft } from '#engine/files';
import { GAME_INFO, type Game, type Scenario } from '#engine/games';
import { useBridge } from '../../shell/bridge';
import { useNavigation } from '../../shell/routes';
import { useDraftStore } from './draft';
import { useEditorStore } from './store';
import { useShellStore } from '../../shell/store';
import { useSaving } from './saving';

interface Editing {
  readonly create: (game: Game) => Promise<void>;
  /** Opens a scenario that has no file yet. */
  readonly adopt: (scenario: Scenario) => Promise<void>;
  readonly edit: (offer: Offer) => Promise<void>;
  readonly repair: (file: FileId) => Promise<void>;
  readonly reload: () => Promise<void>;
  readonly play: () => Promise<void>;
}

/** The ways into the editor, and out of it into a battle. */
export function useEditing(): Editing {
  const bridge = useBridge();
  const shell = useShellStore();
  const editor = useEditorStore();
  const work = useDraftStore();
  const { screen, go } = useNavigation();
  const { mayDiscard } = useSaving();

  /** Reads the file as it is now, and not as some screen last saw it. */
  async function load(file: FileId): Promise<boolean> {
    const read = await bridge.ask('file:edit', { file });
    if (!shell.succeeded(read)) return false;
    const { original } = read.value;
    editor.take(original.draft, { file: read.value.file, name: original.name, original });
    return true;
  }

  async function repair(file: FileId): Promise<void> {
    if ((await mayDiscard()) && (await load(file))) await go('editor');
  }

  async function adopt(scenario: Scenario, name: string | null = null): Promise<void> {
    // Coming back to what the editor holds already, after playing it, loses nothing and needs no question.
    const isHeld =
      name === editor.title &&
      work.scenario &&
      writeDraft(draftOf(scenario)) === writeDraft(draftOf(work.scenario));
    if (!isHeld && !(await mayDiscard())) return;
    if (!isHeld) editor.take(draftOf(scenario), { file: null, name, original: null });
    await go('editor');
  }

  return {
    adopt,
    repair,
    create: (game) => adopt(GAME_INFO[game].samples.blank),
    async edit({ file, scenario, title, places }) {
      await (file === null ? adopt(scenario, title) : repair(file));
      if (places && screen.value === 'editor') editor.places = places;
    },
    async reload() {
      const question = {
        title: `Reload ${editor.title}?`,
        detail: 'Your unsaved changes will be lost.',
        answers: ['Reload'],
      };
      const { file } = editor.source;
      if (file !== null && (!editor.isUnsaved || (await shell.ask(question)))) await load(file);
    },
    async play() {
      work.settle();
      const file = editor.isUnsaved ? null : editor.source.file;
      if (work.scenario)
        await go('setup', {
          offer: { title: editor.title, scenario: work.scenario, file, places: editor.places },
        });
    },
  };
}
