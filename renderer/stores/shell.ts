import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';

export type Screen = 'home' | 'setup' | 'battle' | 'problem' | 'replay' | 'review' | 'history' | 'editor';
export type Sheet = 'settings' | 'help' | 'about';

export interface Question<Answer extends string = string> {
  readonly title: string;
  readonly detail: string;
  /** The labels of the buttons, the usual answer first. Cancel is always offered as well. */
  readonly answers: readonly Answer[];
}

interface Message {
  readonly text: string;
  readonly isWarning: boolean;
}

const NEWS_MS = 5000;

/** Where the user is, and what the app is saying to them over it. */
export const useShellStore = defineStore('shell', () => {
  const screen = ref<Screen>('home');
  const visit = ref(0);
  const sheet = ref<Sheet | null>(null);
  const question = shallowRef<(Question & { answer: (answer: string | null) => void }) | null>(null);
  const messages = shallowRef<readonly Message[]>([]);

  const isCovered = computed(() => sheet.value !== null || question.value !== null);

  function go(to: Screen): void {
    screen.value = to;
    visit.value++;
    sheet.value = null;
  }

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

  function show(message: Message): void {
    dismiss(message.text);
    messages.value = [...messages.value.slice(-2), message];
  }

  /** A warning stays until it is dismissed. */
  function warn(text: string): void {
    show({ text, isWarning: true });
  }

  function tell(text: string): void {
    show({ text, isWarning: false });
    setTimeout(dismiss, NEWS_MS, text);
  }

  return { screen, visit, sheet, question, messages, isCovered, go, ask, dismiss, warn, tell };
});
