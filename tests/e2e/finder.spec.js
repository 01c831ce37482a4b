// Choosing among the problems, and what is offered where the input leaves that in doubt.
import { readFileSync } from 'node:fs';
import { rungs } from '../../puzzles/common/parts';
import { snakeSample } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

const rows = (app) => app.finder.locator('.problem');

test('a problem is found by a twin, and shows an example @journey', async ({ app }) => {
  await app.puzzle.click();
  await expect(app.finder.getByRole('heading', { level: 3 })).toHaveCount(rungs.length);
  await expect(app.button('Bridges')).toBeInViewport();
  await app.finder.getByRole('searchbox').fill('ｕｖａ５３２');
  await expect(rows(app)).toHaveText(['Dungeon Master UVa 532']);
  await app.button('Dungeon Master UVa 532').click();
  await expect(app.output).toContainText('Escaped in');
  await expect(app.puzzle).toHaveText('Dungeon Master POJ 2251 Pick an example');
});

test('the keyboard alone searches, unfolds and chooses', async ({ app, page }) => {
  await page.keyboard.type('/poj 1324');
  await page.keyboard.press('Enter');
  await expect(app.board).toHaveAccessibleName(/Holedox/);

  await page.keyboard.press('/');
  for (const key of ['ArrowDown', 'ArrowUp', 'ArrowRight', 'ArrowDown']) {
    await page.keyboard.press(key);
  }
  await expect(app.button("The judge's three samples")).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(app.output).toHaveText('4 6 -1');

  await page.keyboard.press('/');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('no such');
  await expect(app.finder.getByRole('searchbox')).toHaveValue('no such');
  await expect(app.finder.getByRole('status')).toContainText('does not know this problem');
});

test('a title is found in another language, and the finder does without them', async ({
  app,
  page,
}) => {
  await app.find('馬的遍歷');
  await expect(rows(app)).toHaveText([/Luogu P1443/]);

  const other = await app.newTab();
  await other.page.route(/chinese/, (route) => route.abort());
  await other.find('1443');
  await expect(other.page.getByText('could not be loaded')).toBeAttached();
  await expect(rows(other)).toHaveText([/Luogu P1443/]);
  await page.keyboard.press('Enter');
  await expect(app.puzzle).toContainText('Luogu P1443');
});

test('input makes way for a problem that it does not fit, and comes back @journey', async ({
  app,
  page,
}) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.find('ABC007');
  await page.keyboard.press('Enter');
  await expect(app.output).toHaveText('30');
  await expect(app.alert).toBeHidden();
  await expect(page.getByText('Your input does not fit')).toBeInViewport();
  await app.button('Go back').click();
  await expect(app.output).toHaveText('4 6 -1');
  await expect(page.getByText('Your input does not fit')).toBeHidden();
});

test('a choice overrides detection, until that is asked for again', async ({ app, page }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.find('warehouse');
  await page.keyboard.press('Enter');
  await app.button('Show why').click();
  await expect(app.alert).toContainText('Line 1, column 3');
  await app.button('Detect the puzzle').click();
  await expect(app.output).toHaveText('4 6 -1');
});

test('an address or a title that is pasted picks its problem, and the input stays', async ({
  app,
  page,
}) => {
  const text = '1 2 2 S. #E';
  await app.solve(text, /Escaped in 2/);
  await app.editor.press('ControlOrMeta+A');
  await app.paste('献给阿尔吉侬的花束', app.editor);
  await expect(app.output).toHaveText('2');
  await page.keyboard.insertText('http://poj.org/problem?id=2251&lang=zh-CN');
  await expect(app.output).toContainText('Escaped in 2');
  await app.paste('https://example.org/problem/1');
  await expect(app.finder).toContainText('does not know this problem');
  await app.expectInput(text);
});

test('a word that names no problem is pasted like any other text', async ({ app }) => {
  await app.solve('S.\n.T\n', '2');
  await app.editor.press('ControlOrMeta+End');
  await app.paste('xx', app.editor);
  await app.expectInput('S.\n.T\nxx');
});

test('where a text fits several, the others are offered and the choice is kept', async ({
  app,
  page,
}) => {
  await app.solve('1 2 2 S. #E', /Escaped in 2/);
  await page.getByRole('button', { name: /^Flowers for Algernon/ }).click();
  await expect(app.output).toHaveText('2');
  await expect(page.getByRole('button', { name: /^Dungeon Master/ })).toBeFocused();
  const other = await app.newTab();
  await other.solve('1 2 3 S.. #.E', '3');
});

test("a near miss gives its problem's error, and plays as a grid @journey", async ({ app }) => {
  await app.paste('3 4\n#A.#\n#.x#\n#.B#\n');
  await expect(app.alert).toContainText(/Line 3, column 3.*Read as Labyrinth, which is a guess/);
  await app.button('Play it as a grid').click();
  await expect(app.output).toHaveText('3');
  await expect(app.output).toHaveAccessibleName('Grid output');
  await expect(app.alert).toBeHidden();
});

test("text that fits nothing is told so, and is shown no problem's rules", async ({
  app,
  page,
}) => {
  await app.paste('hello there\nhow are you\n');
  await expect(app.alert).toContainText('not the input of any problem');
  await expect(page.getByText(/^Rules of|^Read as/)).toHaveCount(0);
  await expect(app.puzzle).toHaveText('Find a problem Pick an example');
});

test('the rules file is shown as it is, in colour @journey', async ({ app, page }) => {
  const path = 'wasm/puzzles/warehouse/rules.hpp';
  await app.button('The rules in C++').click();
  const file = page.getByRole('region', { name: path });
  await expect.poll(() => file.textContent()).toBe(readFileSync(path, 'utf8'));
  const colourOf = (element) => element.evaluate((each) => getComputedStyle(each).color);
  expect(await colourOf(file.getByText('class', { exact: true }).first())).not.toBe(
    await colourOf(file),
  );
});

test('a presentation goes on to another problem, paused on its first layer', async ({
  app,
  page,
}) => {
  const pick = async (name) => {
    await page.keyboard.press('/');
    await app.finder.getByRole('searchbox').fill(name);
    await page.keyboard.press('Enter');
    await expect(app.finder).toBeHidden();
  };
  await pick('ABC007');
  await expect(app.output).toHaveText('30');
  await expect(app.puzzle).toContainText('ABC007');
  await page.keyboard.press('f');
  await page.keyboard.press('ArrowRight');
  await expect(app.caption).toContainText('Layer 1: 2 cells');
  await pick('Escape');
  await expect(page.getByRole('list', { name: 'Floors' }).getByRole('listitem')).toHaveCount(1);
  await expect(page.locator('.presenting')).toBeVisible();
});
