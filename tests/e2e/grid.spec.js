// Any grid: the guess, the form that corrects it, and where its settings are kept.
import { expect, test } from './fixtures.js';

const maze = 'S..#\n.#..\n...T\n';
const panel = (app) => app.page.getByRole('region', { name: 'Grid', exact: true });

async function openForm(app) {
  await app.solve(maze, '5');
  await app.button('Change').click();
}

test('the guess is told, changed and taken back @journey', async ({ app, page }) => {
  await openForm(app);
  await expect(panel(app)).toContainText('Guessed: from “S” to “T” by 4 moves, and “#” is a wall.');
  await page.getByRole('radio', { name: '8 moves' }).check();
  await expect(app.output).toHaveText('3');
  await app.menu('Role of “.”').selectOption('wall');
  await expect(app.output).toHaveText('-1');
  await app.button('Undo the last setting').click();
  await expect(app.output).toHaveText('3');
  await app.button('Set the goal').click();
  await expect(app.caption).toContainText('Pick the goal');
  await expect(app.board).toBeInViewport();
  await app.onCell('click', 1, 3);
  await expect(app.output).toHaveText('2');
  await expect(panel(app)).toContainText('As you set it: from “S” to (1, 3) by 8 moves');
  await app.button('Back to the guess').click();
  await expect(app.output).toHaveText('5');
  await app.expectInput(maze);
});

test('the keyboard sets a start, and Esc thinks better of it', async ({ app, page }) => {
  await openForm(app);
  await app.button('Set the start').press('Enter');
  await expect(app.board).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(app.button('Set the start')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(app.board).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(app.output).toHaveText('4');
  await expect(app.button('Set the start')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.output).toHaveText('5');
});

test('a cell is picked while Edit is open, which then draws again', async ({ app }) => {
  await openForm(app);
  await app.openTool('Edit');
  await app.button('Set the start').click();
  await app.onCell('click', 3, 1);
  await expect(app.output).toHaveText('3');
  await app.onCell('click', 3, 2);
  await expect(app.output).toHaveText('7');
  await app.expectInput('S..#\n.#..\n.#.T');
});

test('settings outlive a reload, and reach a new tab and a link', async ({ app, page }) => {
  const table = '0 1 2 -1 1 -1 3 4 2 3 4 5';
  await openForm(app);
  await page.getByRole('checkbox', { name: /^No goal/ }).check();
  await expect(app.output).toHaveText(table);
  await expect(app.cases).toContainText('up to 5 steps');
  const link = await app.link();
  expect(link).toContain('#v=2&');
  await expect((await app.newTab()).output).toHaveText(table);
  await page.reload();
  await expect(app.output).toHaveText(table);
  await app.solve(maze, '5');
  await app.solve(link, table);
});

test('a start that the text no longer has room for is told of', async ({ app, page }) => {
  await app.solve('S..#\n...T\n....', '4');
  await app.button('Change').click();
  await app.button('Set the start').click();
  await app.onCell('click', 3, 4);
  await expect(app.output).toHaveText('1');
  await app.editor.press('ControlOrMeta+End');
  for (const key of ['Shift+Home', 'Backspace']) await page.keyboard.press(key);
  await expect(panel(app)).toContainText('The start that you set lies outside');
  await expect(app.output).toHaveText('4');
});

test('a huge output is cut short, and an empty one is explained', async ({ app, page }) => {
  await app.solve('400 400 1 1', /^0\s+3\s/);
  await expect(page.getByText('Only the beginning is shown')).toBeVisible();
  await app.button('Copy').click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.trimEnd().split('\n')).toHaveLength(400);

  await app.paste('1 3\nS#T\n');
  await expect(page.getByText('The right output is empty')).toBeVisible();
  await expect(app.cases).toContainText('no way');
});

test('a table that differs from the expected one is not quoted in its row', async ({ app }) => {
  await app.paste(`Input\n4 4 1 1\nOutput\n${'0 1 2 3\n'.repeat(4)}`);
  await expect(app.cases.getByRole('button')).toHaveText(/not as expected$/);
});

test('the answer to a guess does not stand beside a program', async ({ app }) => {
  await app.solve(maze, '5');
  await app.paste('#include <cstdio>\nint main() { puts("6"); }\n');
  await expect(app.output).toBeHidden();
  await expect(app.page.locator('.stage')).toContainText('Guessed: from “S” to “T”');
  await app.button('Close').click();
  await expect(app.output).toBeVisible();
});
