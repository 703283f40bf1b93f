import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** What each layer may import besides itself. Imports point toward the engine. */
const layers = {
  engine: [],
  solver: ['engine'],
  render: ['engine'],
  store: ['engine'],
  play: ['engine', 'solver', 'store'],
  discord: ['engine', 'play', 'render'],
  playground: [],
};

function importsOnly(allowed, ...morePatterns) {
  const others = [...Object.keys(layers), 'app', 'cli', 'commands'].filter((name) => !allowed.includes(name));
  const direction = {
    regex: `^(\\.\\./)+(src/)?(${others.join('|')})/`,
    message: `Only ${allowed.join(', ')} may be imported here: see docs/architecture.md.`,
  };
  return { 'no-restricted-imports': ['error', { patterns: [direction, ...morePatterns] }] };
}

export default defineConfig(
  { ignores: ['dist', 'data'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    // Scripts that run before TypeScript is installed are JavaScript, with their types in comments.
    files: ['**/*.ts', 'scripts/*.js'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['scripts/*.js'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' } },
  {
    // Tests need no annotations, and a wrong "this exists" there only fails the test.
    files: ['test/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  ...Object.entries(layers).map(([layer, allowed]) => ({
    files: [`src/${layer}/**`],
    rules: importsOnly([layer, ...allowed]),
  })),
  { files: ['commands/**'], rules: importsOnly(['commands', 'discord', 'engine']) },
  {
    files: ['src/engine/**'],
    rules: {
      ...importsOnly(['engine'], { regex: '^[^.]', message: 'The engine imports no package.' }),
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
