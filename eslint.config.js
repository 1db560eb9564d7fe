import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** Imports run one way: the window and the main process know the engine by its entries, and not each other. */
const forbid = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

const PACKED = {
  selector:
    ':matches(VariableDeclarator[id.type="ArrayPattern"], AssignmentExpression[left.type="ArrayPattern"]) > ArrayExpression',
  message: 'Give each value a statement of its own, or make a pair of sides with forBoth.',
};

const NODE = ['node:*', '/electron'];

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results', '**/*.built.ts']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  vue.configs['flat/recommended'],
  {
    languageOptions: {
      parserOptions: { parser: ts.parser, projectService: true, extraFileExtensions: ['.vue'] },
    },
    rules: {
      // Prettier has the last word on layout.
      ...vue.configs['no-layout-rules'].rules,
      'vue/require-default-prop': 'off',
      'vue/no-v-html': 'error',
      // The compiler knows the globals of each folder.
      'no-undef': 'off',
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', PACKED],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  // The linter's compiler cannot see inside .vue files, so their types are left to vue-tsc.
  {
    files: ['**/*.vue', 'renderer/main.ts', 'renderer/games/*/index.ts', '*.js', 'test/**'],
    extends: [ts.configs.disableTypeChecked],
  },
  {
    files: ['*.js', 'test/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': 'off',
    },
  },
  // The one place where a game is looked up, and code that reads other tools' JSON.
  {
    files: ['shared/games/table.ts', 'build/**', 'test/**'],
    rules: { '@typescript-eslint/consistent-type-assertions': 'off' },
  },
  // The solver's inner loops index typed arrays within bounds by construction.
  {
    files: [
      'shared/games/duel-skirmish/solver/{*sweep,blows,potions}.ts',
      'shared/games/arena/solver/{modes,exact,estimate}/*.ts',
    ],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },

  forbid(
    ['shared/**'],
    [...NODE, 'vue', 'pinia', '**/electron/**', '**/renderer/**'],
    'The engine is pure TypeScript.',
  ),
  forbid(
    ['renderer/**'],
    [...NODE, '**/electron/**', '**/shared/**'],
    'The window imports the engine only by its entries.',
  ),
  forbid(
    ['electron/**'],
    ['**/renderer/**', '**/shared/**'],
    'The main process imports the engine only by its entries.',
  ),
  forbid(
    ['electron/{cli,disk,grading,solver}/**'],
    ['/electron', '**/main/**', '**/renderer/**', '**/shared/**'],
    'This runs on plain Node.',
  ),
  {
    files: ['shared/**'],
    rules: {
      // The compiler does not hold a method to its parameters' types.
      '@typescript-eslint/method-signature-style': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take dice as an argument.' },
        { object: 'Date', property: 'now', message: 'The engine has no clock.' },
      ],
      'no-restricted-syntax': [
        'error',
        PACKED,
        { selector: 'NewExpression[callee.name="Date"]', message: 'The engine has no clock.' },
      ],
    },
  },
);
