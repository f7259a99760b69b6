import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { gameNames } from './scripts/game-names-rule.js';

const SOURCE = ['{apps,packages}/*/src/**/*.{ts,svelte}'];
const TESTS = ['**/*.test.ts'];

export default defineConfig(
  globalIgnores(['**/dist', '**/.turbo']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', 'object-shorthand': 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, extraFileExtensions: ['.svelte'] } },
  },
  {
    files: SOURCE,
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // Tests carry no annotations, so the rules that need types read the source alone.
    files: ['{apps,packages}/*/src/**/*.ts'],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: SOURCE,
    ignores: [...TESTS, '**/src/testing/**', '**/games/registry.ts'],
    plugins: { crosscade: { rules: { 'game-names': gameNames } } },
    rules: { 'crosscade/game-names': 'error' },
  },
  {
    // The import rules read Svelte files once compiled, when their imports of types are gone.
    files: ['**/*.svelte'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['@crosscade/core/match', '**/packages/**', '**/rules.ts'] }],
    },
  },
  {
    files: ['packages/*/src/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take an Rng, so that one seed gives one match.' },
        { object: 'Date', property: 'now', message: 'Take a Clock.' },
      ],
    },
  },
);
