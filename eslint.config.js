import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Top to bottom. A folder imports only from the rows below its own. */
const LAYERS = [
  ['tools', 'test'],
  ['src/main.ts'],
  ['src/scenes', 'src/ui'],
  ['src/locales'],
  ['src/app'],
  ['src/platform'],
  ['src/systems/progress'],
  ['src/systems/expedition'],
  ['src/systems/maps'],
  ['src/systems/runner', 'src/systems/tactics'],
  ['src/systems/effects'],
  ['src/systems/catalog'],
  ['src/systems/core'],
];

const layerZones = LAYERS.slice(1).flatMap((row, index) =>
  row.map((folder) => ({
    target: folder,
    from: [...LAYERS.slice(0, index + 1).flat(), ...row.filter((other) => other !== folder)],
    message: 'Imports run down the layers, never up or across: see docs/architecture.md.',
  })),
);

const RAW_TABLES = ['ENEMIES', 'HEROES', 'BUILDINGS', 'ACTIONS', 'HAZARDS', 'POWER_UPS'];

/** The members of Math that give the same bits in every JavaScript engine. */
const EXACT_MATH = 'abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|PI|SQRT2';

const PORTABLE = 'differs between engines, so a replay would too';

export default defineConfig(
  { ignores: ['dist', 'out', 'public', 'test/fixtures'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['test/**/*.ts', '*.config.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['{src,tools}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: layerZones }],
    },
  },
  {
    files: ['{src,tools}/**/*.{ts,tsx}'],
    ignores: ['src/systems/*/effects/stats.ts', 'src/systems/*/content/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: 'content/',
              importNames: RAW_TABLES,
              message:
                'Ask effects/stats.ts for the figure in force, which a boon may have changed.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['src/{ui,app,platform}/**'],
    rules: {
      'no-restricted-imports': ['error', { name: 'phaser', message: 'Only scenes use Phaser.' }],
    },
  },
  {
    files: ['src/systems/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['phaser', 'preact', 'preact/*', '@preact/*', 'three', 'node:*'],
              message: 'Rules know no engine, view or host.',
            },
          ],
        },
      ],
      'no-restricted-globals': [
        'error',
        ...['Date', 'Intl', 'globalThis', ...Object.keys({ ...globals.browser, ...globals.node })]
          .filter((name, index, names) => names.indexOf(name) === index)
          .filter(
            (name) =>
              !['structuredClone', 'TextDecoder', 'TextEncoder', 'atob', 'btoa'].includes(name),
          )
          .map((name) => ({ name, message: 'Rules know no browser, host or clock.' })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[object.name='Math']:not([property.name=/^(${EXACT_MATH})$/])`,
          message: `This member of Math is random or ${PORTABLE}.`,
        },
        {
          selector: "Identifier[name='Math']:not(MemberExpression > .object)",
          message: 'Name the member of Math where it is used, so that it can be checked.',
        },
        { selector: '[operator=/^\\*\\*=?$/]', message: `** ${PORTABLE}.` },
        {
          selector: 'MemberExpression[property.name=/^(localeCompare|toLocale)/]',
          message: `Locale-aware text ${PORTABLE}.`,
        },
      ],
    },
  },
);
