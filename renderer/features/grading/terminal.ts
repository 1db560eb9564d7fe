import { FitAddon } from '@xterm/addon-fit';
import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { useResizeObserver } from '@vueuse/core';
import { onMounted, onScopeDispose, type ShallowRef } from 'vue';
import { useRem } from '../../ui/useRem';

/** The page's policy forbids the <style> elements that xterm makes as it opens, so what it writes in one goes to a sheet. */
function openWithSheets(terminal: Terminal, element: HTMLElement, sheets: CSSStyleSheet[]): void {
  const create = document.createElement.bind(document);
  function createElement(tag: string): HTMLElement {
    if (tag !== 'style') return create(tag);
    const sheet = new CSSStyleSheet();
    sheets.push(sheet);
    document.adoptedStyleSheets.push(sheet);
    const set = (rules: string): void => {
      sheet.replaceSync(rules);
    };
    return Object.defineProperty(create('template'), 'textContent', { set });
  }
  Object.assign(document, { createElement });
  try {
    terminal.open(element);
  } finally {
    Reflect.deleteProperty(document, 'createElement');
  }
}

/** A terminal that fills an element for as long as its component lives. */
export function useTerminal(element: Readonly<ShallowRef<HTMLElement | null>>): Terminal {
  const sheets: CSSStyleSheet[] = [];
  const terminal = new Terminal({
    convertEol: true,
    screenReaderMode: true,
    scrollback: 5000,
    fontSize: 0.85 * useRem().value,
    fontFamily: getComputedStyle(document.body).getPropertyValue('--mono'),
    theme: { background: '#0b0d12', foreground: '#d9dce3' },
  });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  // Tab must still lead out of it.
  terminal.attachCustomKeyEventHandler(({ key, ctrlKey, metaKey }) => key !== 'Tab' && !ctrlKey && !metaKey);
  onMounted(() => {
    if (element.value) openWithSheets(terminal, element.value, sheets);
    fitter.fit();
  });
  useResizeObserver(element, () => {
    fitter.fit();
  });
  onScopeDispose(() => {
    terminal.dispose();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => !sheets.includes(each));
  });
  return terminal;
}
