import js from '@eslint/js';
import tscompat from '@koddsson/eslint-plugin-tscompat';
import browserslist from 'browserslist';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { missingFeatures } from './scripts/browsers.mjs';

// No linter reads the CSS in a string, such as a canvas's colour or a selector.
const newerCss = /\b(color-mix|color|light-dark|(ok)?(lab|lch)|hwb)\(|:has\(/;

// tscompat overlooks global functions, the DOM's static members and inherited methods.
const missing = missingFeatures();
const membersOf = (...owners) =>
  missing.filter(({ owner }) => owners.includes(owner)).map(({ member }) => member);
const inherited = membersOf('Array', 'TypedArray', 'Element', 'HTMLElement');
const message = 'This is not supported in every browser of the browserslist.';

export default defineConfig(
  globalIgnores(['build', 'dist']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/dot-notation': 'off',
    },
  },
  {
    // What runs in a browser may use only what every browser in package.json's list has.
    files: ['{catalogue,lib,paint,puzzles,web}/**/*.{ts,tsx}'],
    plugins: { tscompat },
    // Safari on a desktop has no touch events, and so runs no code that reads one.
    settings: { polyfills: ['TouchEvent', 'TouchList'] },
    rules: {
      'tscompat/tscompat': ['error', { browserslist: browserslist() }],
      'no-restricted-globals': ['error', ...membersOf('Window').map((name) => ({ name, message }))],
      'no-restricted-properties': [
        'error',
        ...missing
          .filter(({ isStatic }) => isStatic)
          .map(({ owner, member }) => ({ object: owner, property: member, message })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: `CallExpression[callee.computed=false][callee.property.name=/^(${inherited.join('|')})$/]`,
          message,
        },
        { selector: `Literal[value=${newerCss}], TemplateElement[value.raw=${newerCss}]`, message },
      ],
    },
  },
  {
    // It has to run in the very browsers that it turns away.
    files: ['web/browser-check.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
  },
);
