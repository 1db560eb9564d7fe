import { GAME_INFO, type FileId, type Game, type Offer, type Scenario } from '#engine';
import { useNavigation } from '../routes';
import { useDraftStore } from '../stores/draft';
import { useEditorStore } from '../stores/editor';

interface Editing {
  readonly create: (game: Game) => Promise<void>;
  /** Opens a scenario that has no file yet. */
  readonly adopt: (scenario: Scenario) => Promise<void>;
  readonly edit: (offer: Offer) => Promise<void>;
  readonly repair: (file: FileId) => Promise<void>;
  readonly play: () => Promise<void>;
}

/** The ways into the editor, and out of it into a battle. */
export function useEditing(): Editing {
  const editor = useEditorStore();
  const work = useDraftStore();
  const { go } = useNavigation();

  async function showIf(opened: Promise<boolean>): Promise<void> {
    if (await opened) await go('editor');
  }

  return {
    create: (game) => showIf(editor.openScenario(GAME_INFO[game].samples.blank, null)),
    adopt: (scenario) => showIf(editor.openScenario(scenario, null)),
    edit: ({ file, scenario, title }) =>
      showIf(file === null ? editor.openScenario(scenario, title) : editor.openFile(file)),
    repair: (file) => showIf(editor.openFile(file)),
    async play() {
      work.settle();
      const file = editor.isUnsaved ? null : editor.source.file;
      if (work.scenario) await go('setup', { offer: { title: editor.title, scenario: work.scenario, file } });
    },
  };
}
