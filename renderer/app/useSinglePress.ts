import { useEventListener } from '@vueuse/core';

/**
 * One press, one effect: a button ignores a double click's second click and a held key's repeats. It is done
 * for the whole window, because the first press often puts another button under the pointer or the focus.
 */
export function useSinglePress(): void {
  const swallow = (event: Event): void => {
    if (!(event.target instanceof Element) || !event.target.closest('button:not([data-repeats])')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    if (event.detail === 2) swallow(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter') swallow(event);
  };
  useEventListener('click', onClick, { capture: true });
  useEventListener('keydown', onKey, { capture: true });
}
