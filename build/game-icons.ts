import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { ICON_NAMES } from '../renderer/ui/art/catalogue';

const MODULE = 'virtual:game-icons';

/** Provides the outlines of the icons in use, and none of the set's other four thousand. */
export function gameIcons(): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const set = readFileSync('node_modules/@iconify-json/game-icons/icons.json', 'utf8');
      const { icons } = JSON.parse(set) as { icons: Record<string, { body: string }> };
      const outlines = ICON_NAMES.map((name) => {
        const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[name]?.body ?? '')?.[1];
        return [name, outline ?? this.error(`The game-icons set has no single-path icon called ${name}.`)];
      });
      return `export default ${JSON.stringify(Object.fromEntries(outlines))}`;
    },
  };
}
