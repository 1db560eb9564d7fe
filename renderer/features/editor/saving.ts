import { plural } from '#engine/basics';
import type { Request } from '#engine/contract';
import { draftOf, writeDraft } from '#engine/files';
import { useBridge } from '../../shell/bridge';
import { useDraftStore } from './draft';
import { useEditorStore } from './store';
import { useShellStore } from '../../shell/store';

type How = Request<'file:save'>['how'];

interface DraftSaving {
  readonly save: (asNew: boolean) => Promise<boolean>;
  /** Whether the draft may be let go of: it is saved, or the user says so. */
  readonly mayDiscard: () => Promise<boolean>;
}

const LISTED_LINES = 8;
const COPY = 'Save a copy…';

/** Saves the editor's draft, asking first wherever that would cost the user anything. */
export function useSaving(): DraftSaving {
  const bridge = useBridge();
  const shell = useShellStore();
  const work = useDraftStore();
  const editor = useEditorStore();

  async function askAboutLoss(lost: readonly string[], asNew: boolean): Promise<How | null> {
    const unlisted = lost.length - LISTED_LINES;
    const answer = await shell.ask({
      title: `Saving would change more of ${editor.title} than you edited`,
      detail:
        'For the file to be read as you have it now, this must go or change. A copy leaves the file as it is.',
      list: [...lost.slice(0, LISTED_LINES), ...(unlisted > 0 ? [plural(unlisted, 'more line')] : [])],
      answers: asNew ? [COPY] : [COPY, 'Save anyway'],
    });
    return answer && (answer === COPY ? 'copy' : 'in-place');
  }

  async function send(request: Omit<Request<'file:save'>, 'how'>, how: How | null): Promise<boolean> {
    const { plainText } = work;
    const saved = how && (await bridge.ask('file:save', { ...request, how }));
    if (saved?.ok === false && saved.cause === 'changed') {
      const answers = [COPY, 'Overwrite it'];
      const answer = await shell.ask({ title: `${editor.title} has changed`, detail: saved.reason, answers });
      return send(request, answer === null ? null : answer === COPY ? 'as-new' : 'over-changes');
    }
    if (!shell.succeeded(saved)) return false;
    editor.source = { ...editor.source, ...saved.value, savedText: plainText };
    editor.isStale = false;
    shell.show(`Saved ${saved.value.name}`, 'news', saved.value.file);
    return true;
  }

  async function save(asNew: boolean): Promise<boolean> {
    const { planSave } = await import('./plan-save');
    work.settle();
    const { scenario, settled } = work;
    const { file, original } = editor.source;
    if (!scenario) {
      shell.show(
        'The scenario cannot be saved until the marked fields in the Editor are corrected.',
        'error',
      );
      return false;
    }
    const { text, lost } = original
      ? planSave({ ...original, name: editor.title }, settled.draft, scenario)
      : { text: writeDraft(draftOf(scenario)), lost: null };
    const news = lost?.filter((line) => !editor.source.agreed?.includes(line)) ?? [];
    const isSaved = await send(
      { file, scenario, text },
      news.length > 0 ? await askAboutLoss(news, asNew) : asNew ? 'as-new' : 'in-place',
    );
    if (isSaved && lost) editor.source = { ...editor.source, agreed: lost };
    return isSaved;
  }

  async function mayDiscard(): Promise<boolean> {
    work.settle();
    if (!editor.isUnsaved) return true;
    const answer = await shell.ask({
      title: `Save your changes to ${editor.title}?`,
      detail: 'The editor has changes that are not saved.',
      answers: ['Save', 'Discard changes'],
    });
    return answer === 'Save' ? save(false) : answer !== null;
  }

  return { save, mayDiscard };
}
