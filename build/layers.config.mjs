// Imports run down each of these lists, never up or in a circle. Imports of types count too.
const ENGINE = [
  'index\\.ts',
  'contract/',
  '(?:ladder|storage)/',
  'scenario/',
  'games/index\\.ts',
  'games/[^/]+/',
  'games/game\\.ts',
  'review/',
  '(?:odds|exercise)/',
  '(?:battle/|text/|[\\w-]+(?<!index)\\.ts)',
].map((layer) => `^shared/${layer}`);

const MAIN = ['(?:main|cli)/', '(?:programs|solver)/', 'sandbox/', 'disk/'].map(
  (layer) => `^electron/${layer}`,
);

const WINDOW = ['screens/', '(?:components|composables|flows|games)/', 'stores/'].map(
  (layer) => `^renderer/${layer}`,
);

const neverUp = [ENGINE, MAIN, WINDOW].flatMap((layers) =>
  layers.slice(1).map((path, index) => ({
    name: 'no-import-up-the-layers',
    from: { path },
    to: { path: layers.slice(0, index + 1) },
  })),
);

export default {
  forbidden: [
    { name: 'no-circle', from: {}, to: { circular: true } },
    { name: 'no-unknown-import', from: {}, to: { couldNotResolve: true, pathNot: '^virtual:' } },
    ...neverUp,
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\?\\w+$' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
      extensions: ['.ts', '.js'],
    },
  },
};
