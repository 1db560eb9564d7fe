import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Result } from '#engine/basics';

export type Sheet = 'settings' | 'help' | 'about';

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
}

const NEWS_MS = 5000;

/** What the app is saying to the user, over whichever screen they are on. */
export const useShellStore = defineStore('shell', () => {
  const sheet = ref<Sheet | null>(null);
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

  function show(text: string, kind: Message['kind']): void {
    if (kind !== 'warning') clearErrors();
    dismiss(text);
    // Only news makes way for more: a warning may be all that tells of a loss.
    const olderNews = messages.value.filter((each) => each.kind === 'news').slice(0, -2);
    messages.value = [...messages.value.filter((each) => !olderNews.includes(each)), { text, kind }];
    if (kind === 'news') setTimeout(dismiss, NEWS_MS, text);
  }

  /** Shows a failure, or clears away the last one. Null is a cancelled dialog. */
  function succeeded<T>(result: Result<T> | null): result is { ok: true; value: T } {
    if (result?.ok) clearErrors();
    else if (result) show(result.reason, 'error');
    return result?.ok ?? false;
  }

  return { sheet, question, messages, isCovered, ask, dismiss, clearErrors, show, succeeded };
});
