// The linters refuse what the oldest supported browsers lack, and the README names those browsers.
import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import stylelint from 'stylelint';
import { expect, test } from 'vitest';
import { oldestBrowsers } from '../../scripts/browsers.mjs';

const eslint = new ESLint();

async function isRefused(expression) {
  const code = `export const used = ${expression};\n`;
  // Types come from the project, so the code has to stand in for a file of it.
  const [{ messages }] = await eslint.lintText(code, { filePath: 'web/environment.ts' });
  return messages.some(({ ruleId }) => /^(tscompat|no-restricted)/.test(ruleId));
}

test.each([
  ['[1].toSorted()', true],
  ['new Uint8Array(1).toReversed()', true],
  ['navigator.userActivation.isActive', true],
  ['document.body.showPopover()', true],
  ['URL.canParse("a")', true],
  ['requestIdleCallback(() => 0)', true],
  ['"color-mix(in srgb, red, blue)"', true],
  ['document.querySelector("a:has(b)")', true],
  ['[1].findLast(Boolean)', false],
])('ESLint on %s: refused is %s', async (expression, refused) => {
  expect(await isRefused(expression)).toBe(refused);
});

test.each([
  ['a:has(b) { color: red }', true],
  ['a { & b:has(c) { color: red } }', true],
  ['a { color: color-mix(in srgb, red, blue) }', true],
  ['a { field-sizing: content }', true],
  ['a { & b { height: 1dvh } }', false],
])('Stylelint on %s: refused is %s', async (code, refused) => {
  // The list of browsers is looked up from the file's place.
  const { errored } = await stylelint.lint({ code, codeFilename: 'web/any.css' });
  expect(errored).toBe(refused);
});

test.each(oldestBrowsers)('the README names %s', (browser) => {
  expect(readFileSync('README.md', 'utf8').replace(/\s+/g, ' ')).toContain(browser);
});
