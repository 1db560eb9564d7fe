import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Attempt, Balance, CurvePoint, Side, Study } from '#engine';
import { useBridge } from '../bridge';
import { useEditorStore } from './editor';

/** Long enough that a number typed in one go is solved once. */
const TYPING_PAUSE_MS = 150;

/** What the solver says of the bout in the editor. An answer is dropped the moment its numbers change. */
export const useTuningStore = defineStore('tuning', () => {
  const bridge = useBridge();
  const editor = useEditorStore();

  const side = ref<Side>(0);
  const study = shallowRef<Attempt<Study> | null>(null);
  const curve = shallowRef<readonly CurvePoint[]>([]);
  /** The health that "Make it fair" is trying, while it runs. */
  const trying = ref<number | null>(null);
  const balanced = shallowRef<Attempt<Balance & { side: Side; previous: string }> | null>(null);

  const bout = computed(() => (editor.scenario?.game === 'final-fight' ? null : editor.scenario));
  /** Changes with the numbers, and not with the names. */
  const numbers = computed(() => {
    const { game, fighters, attack, ability, potion } = bout.value ?? {};
    return JSON.stringify([game, fighters?.map(({ hp }) => hp), attack, ability, potion]);
  });

  let ticket = 0;

  bridge.on('editor:news', ({ ticket: about, news }) => {
    if (about !== ticket) return;
    if (news.kind === 'study') study.value = news.study;
    else curve.value = [...curve.value, news.point].sort((a, b) => a.hp - b.hp);
  });
  bridge.on('editor:trying', (hp) => {
    if (trying.value !== null) trying.value = hp;
  });

  const cancel = (): Promise<undefined> => bridge.ask('editor:cancel', 'balance');

  watch(
    [numbers, side],
    (_now, _before, onOutdated) => {
      const request = bout.value && { bout: bout.value, side: side.value, ticket: ticket + 1 };
      ticket++;
      study.value = balanced.value = null;
      curve.value = [];
      if (trying.value !== null) void cancel();
      if (!request) return;

      const timer = setTimeout(() => void bridge.ask('editor:study', request), TYPING_PAUSE_MS);
      onOutdated(() => {
        clearTimeout(timer);
        void bridge.ask('editor:cancel', 'study');
      });
    },
    { immediate: true, flush: 'sync' },
  );

  function setHealth(of: Side, text: string): string {
    const { draft } = editor;
    if (draft.game === 'final-fight') return '';
    const previous = draft.fighters[of].hp.text;
    editor.setText(draft.fighters[of].hp, text);
    return previous;
  }

  async function makeFair(): Promise<void> {
    if (!bout.value || trying.value !== null) return;
    const [asked, of] = [ticket, side.value];
    balanced.value = null;
    trying.value = bout.value.fighters[of].hp;
    const result = await bridge.ask('editor:balance', { bout: bout.value, side: of });
    trying.value = null;
    if (!result || asked !== ticket) return;
    balanced.value = result.ok
      ? { ok: true, value: { ...result.value, side: of, previous: setHealth(of, String(result.value.hp)) } }
      : result;
  }

  function undo(): void {
    if (balanced.value?.ok) setHealth(balanced.value.value.side, balanced.value.value.previous);
    balanced.value = null;
  }

  return { side, bout, study, curve, trying, balanced, makeFair, cancel, undo };
});
