import { watch } from 'vue';
import type { Startup } from '#engine/contract';
import { UNSAVED } from '#engine/storage';
import { useBridge } from '../../shell/bridge';
import { useDraftStore } from './draft';
import { useEditorStore } from './store';
import { useShellStore } from '../../shell/store';

const KEEP_AFTER_MS = 400;

/** Keeps the editor's unsaved work against a crash, and gives the way to bring it back. */
export function useUnsavedWork(): (kept: NonNullable<Startup['unsaved']>) => void {
  const bridge = useBridge();
  const shell = useShellStore();
  const work = useDraftStore();
  const editor = useEditorStore();

  function keep(): void {
    const { source, isUnsaved } = editor;
    const kept = isUnsaved
      ? { file: source.file, work: JSON.stringify({ source, draft: work.settled.draft }) }
      : null;
    void bridge.ask('file:keep-unsaved', kept);
  }

  watch([() => work.settled, () => editor.source], (_now, _before, onOutdated) => {
    const timer = setTimeout(keep, editor.isUnsaved ? KEEP_AFTER_MS : 0);
    onOutdated(() => {
      clearTimeout(timer);
    });
  });

  return ({ file, work: text }) => {
    const kept = UNSAVED.parseWork(text);
    if (kept) {
      const { name, original, savedText } = kept.source;
      // If the file's original text was lost, saving over the file would lose its comments, so the draft forgets the
      // file.
      editor.take(
        kept.draft,
        { name, original: original ?? null, file: original === undefined ? null : file },
        savedText,
      );
    }
    shell.show(
      kept
        ? `Your unsaved changes to ${editor.title} are back in the Editor.`
        : 'The editor’s unsaved changes could not be brought back.',
      'warning',
    );
  };
}
