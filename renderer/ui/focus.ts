import type { Directive } from 'vue';

/** Takes the focus on appearing, so that keyboard and screen reader land where a new screen starts. */
export const vFocus: Directive<HTMLElement, boolean | undefined> = {
  mounted(element, { value = true }) {
    if (!value) return;
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus({ preventScroll: true });
  },
};
