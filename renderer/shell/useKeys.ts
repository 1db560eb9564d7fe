import { useEventListener } from '@vueuse/core';
import { useShellStore } from './store';

/**
 * Reports each letter or digit that is pressed for the screen itself. A held key, a menu's shortcut such as Ctrl+2,
 * and a key behind a dialog are not reported.
 */
export function useKeys(onKey: (key: string) => void): void {
  const shell = useShellStore();
  useEventListener('keydown', ({ key, code, repeat, ctrlKey, metaKey, altKey, isComposing }) => {
    if (repeat || ctrlKey || metaKey || altKey || isComposing || shell.isCovered) return;
    // On some layouts the digits need Shift, so a key's place counts as well as its letter.
    const pressed = /^Digit([1-5])$/.exec(code)?.[1] ?? key;
    if (/^[\p{L}\p{N}]$/u.test(pressed)) onKey(pressed);
  });
}
