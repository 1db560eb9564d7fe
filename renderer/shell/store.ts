import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Result } from '#engine/basics';
import type { Request } from '#engine/contract';
import { useBridge } from './bridge';

export type SheetName = 'settings' | 'help' | 'about';

export interface Question<Answer extends string = string> {
  readonly title: string;
  readonly detail: string;
  readonly list?: readonly string[];
  /** The labels of the buttons, the usual answer first. Cancel is always offered as well. */
  readonly answers: readonly Answer[];
}

interface Message {
  readonly text: string;
  /** News goes by itself, an error with the next success, and a warning only when it is dismissed. */
  readonly kind: 'news' | 'error' | 'warning';
  /** The saved file that the message is about, which can be shown in its folder. */
  readonly saved?: Request<'results:show'> | undefined;
}

const NEWS_MS = 5000;
/** News with a button stays long enough for it to be pressed. */
const SAVED_MS = 20_000;

/** What the app is saying to the user, over whichever screen they are on. */
export const useShellStore = defineStore('shell', () => {
  const bridge = useBridge();
  const sheet = ref<SheetName | null>(null);
  const question = shallowRef<(Question & { answer: (answer: string | null) => void }) | null>(null);
  const messages = shallowRef<readonly Message[]>([]);

  const isCovered = computed(() => sheet.value !== null || question.value !== null);

  /** Gives the label of the button pressed, or null for Cancel. */
  function ask<Answer extends string>(asked: Question<Answer>): Promise<Answer | null> {
    question.value?.answer(null);
    return new Promise((resolve) => {
      const answer = (label: string | null): void => {
        question.value = null;
        resolve(asked.answers.find((each) => each === label) ?? null);
      };
      question.value = { ...asked, answer };
    });
  }

  function dismiss(text: string): void {
    messages.value = messages.value.filter((message) => message.text !== text);
  }

  function clearErrors(): void {
    messages.value = messages.value.filter(({ kind }) => kind !== 'error');
  }

  function show(text: string, kind: Message['kind'], saved?: Message['saved']): void {
    if (kind !== 'warning') clearErrors();
    dismiss(text);
    // Only news makes way for more: a warning may be all that tells of a loss.
    const olderNews = messages.value.filter((each) => each.kind === 'news').slice(0, -2);
    messages.value = [...messages.value.filter((each) => !olderNews.includes(each)), { text, kind, saved }];
    if (kind === 'news') setTimeout(dismiss, saved === undefined ? NEWS_MS : SAVED_MS, text);
  }

  /** Shows a failure, or clears away the last one. Null is a cancelled dialog. */
  function succeeded<T>(result: Result<T> | null): result is { ok: true; value: T } {
    if (result?.ok) clearErrors();
    else if (result) show(result.reason, 'error');
    return result?.ok ?? false;
  }

  const showInFolder = (saved: Request<'results:show'>): Promise<undefined> =>
    bridge.ask('results:show', saved);

  return { showInFolder, sheet, question, messages, isCovered, ask, dismiss, clearErrors, show, succeeded };
});
