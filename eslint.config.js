import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** What each layer may import besides itself. Imports point toward the engine. */
const layers = {
  engine: [],
  solver: ['engine'],
  words: ['engine'],
  time: ['words'],
  render: ['engine', 'words'],
  store: ['engine'],
  play: ['engine', 'solver', 'store'],
  discord: ['engine', 'play', 'render', 'time', 'words'],
  playground: [],
};

/** The same, inside src/discord. Only a feature knows a feature. */
const discordParts = {
  kit: [],
  board: ['kit'],
  outbox: ['kit'],
  transport: ['kit'],
  features: ['kit', 'board', 'outbox'],
};

function importsOnly(allowed, ...morePatterns) {
  const others = [...Object.keys(layers), 'app', 'cli', 'commands'].filter((name) => !allowed.includes(name));
  const direction = {
    regex: `^(\\.\\./)+(src/)?(${others.join('|')})/`,
    message: `Only ${allowed.join(', ')} may be imported here: see docs/architecture.md.`,
  };
  return { 'no-restricted-imports': ['error', { patterns: [direction, ...morePatterns] }] };
}

/** Text that reads as words: a capitalised one, or two side by side. */
const PROSE = '/(^|\\s)[A-Z][a-z]|[a-z]{2}[,.:]? [a-z]{2}/';
const LETTERS = '/[A-Za-z]{2}/';
/** What only a developer or an operator reads, and the keys that art is kept under. */
const UNSEEN = [
  'NewExpression[callee.name=/Error$|^Unreadable/] *',
  'CallExpression[callee.object.name="log"] *',
  'CallExpression[callee.object.property.name="log"] *',
  'Property[key.name="key"] *',
].join(', ');
/** Places where any word at all would be shown. */
const SHOWN = [
  'CallExpression[callee.name=/^(button|link|menu|text|textMessage|textWithButton|note|caption|plate)$/] > .arguments:first-child',
  'CallExpression[callee.property.name=/^(button|menu)$/] > .arguments:first-child',
  'CallExpression[callee.name=/^(write|tag|picture)$/] > .arguments:nth-child(2)',
  'CallExpression[callee.name=/^(lines|sentences|dotted|smallPrint)$/] > .arguments',
  'CallExpression[callee.property.name="setDescription"] > .arguments',
  'Property[key.name=/^(label|description|placeholder|says|words)$/] > .value',
];
const userFacingLiterals = [
  `Literal[value=${PROSE}]:not(${UNSEEN})`,
  `TemplateElement[value.raw=${PROSE}]:not(${UNSEEN})`,
  ...SHOWN.flatMap((place) => [
    `${place}[value=${LETTERS}]`,
    `${place} > TemplateElement[value.raw=${LETTERS}]`,
  ]),
].map((selector) => ({ selector, message: 'What a Discord user reads belongs in src/words.' }));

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
  { files: ['commands/**'], rules: importsOnly(['commands', 'discord', 'engine', 'play', 'time', 'words']) },
  ...Object.entries(discordParts).map(([part, allowed]) => {
    const others = Object.keys(discordParts).filter((name) => name !== part && !allowed.includes(name));
    const inward = {
      regex: `^(\\.\\./)+(${others.join('|')})/`,
      message: `${part} may import only ${allowed.join(', ') || 'itself'} in src/discord.`,
    };
    return {
      files: [`src/discord/${part}/**`],
      rules: importsOnly(
        ['discord', ...layers.discord, ...(part === 'outbox' || part === 'transport' ? ['store'] : [])],
        inward,
      ),
    };
  }),
  {
    // It names the type of the outbox's records, which features reach through a visit.
    files: ['src/discord/kit/job.ts'],
    rules: importsOnly(['discord', 'play', 'store']),
  },
  {
    files: ['commands/**', 'src/{discord,play,render}/**'],
    // These two tell the operator what to mend.
    ignores: ['src/discord/**/client.ts', 'src/render/art/fonts.ts'],
    rules: { 'no-restricted-syntax': ['error', ...userFacingLiterals] },
  },
  {
    files: ['{src,commands}/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/extensions': ['.ts'], 'import-x/resolver-next': [createNodeResolver()] },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true, includeTypes: true }] },
  },
  {
    files: ['src/engine/**'],
    rules: {
      ...importsOnly(['engine'], { regex: '^[^.]', message: 'The engine imports no package.' }),
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
