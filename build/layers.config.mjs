// Imports run down each of these lists, never up or in a circle. Imports of types count too.
const ENGINE = [
  'contract/',
  'campaign/',
  'storage/',
  'marking/',
  '(?:design|files|grading)/',
  'games/(?:index|any-game|table)\\.ts',
  'games/[^/]+/',
  'games/game\\.ts',
  'review/',
  'odds/',
  '(?:battle|text)/',
  'basics/',
].map((layer) => `^shared/${layer}`);

const GRADING = ['reports/', 'checks/', 'conversation/'].map((layer) => `^shared/grading/${layer}`);

const ARENA_SOLVER = ['estimate/', 'exact/', '(?:commentary|tactics)/', 'modes/'].map(
  (layer) => `^shared/games/arena/solver/${layer}`,
);

const MAIN = ['(?:main|cli)/', '(?:grading|solver)/', 'disk/'].map((layer) => `^electron/${layer}`);

const WINDOW = ['app/', '(?:features|games)/', 'ui/', 'shell/'].map((layer) => `^renderer/${layer}`);

const neverUp = [ENGINE, GRADING, ARENA_SOLVER, MAIN, WINDOW].flatMap((layers) =>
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
