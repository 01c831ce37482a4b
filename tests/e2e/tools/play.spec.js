// Making the moves oneself.
import { oneBridge, twoRows } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

test.beforeEach(async ({ app }) => {
  await app.solve(oneBridge, '3');
  await app.openTool('Try it');
  await expect(app.inspector).toContainText('3 steps to go at best.');
});

test('a key, a click and a swipe each make a move', async ({ app, page }) => {
  await page.keyboard.press('ArrowRight');
  await expect(app.inspector).toContainText('2 steps to go at best. You are on a shortest route.');
  await app.onCell('click', 1, 3);
  await expect(app.caption).toHaveText('2 moves made');
  await app.drag([3, 1], [3, 3]);
  await expect(app.inspector).toContainText('the goal in 3 steps. No route is shorter.');
  await app.button('Start again').click();
  await expect(app.caption).toHaveText('0 moves made');
});

test('a detour is counted', async ({ app }) => {
  for (const name of ['Right', 'Right', 'Left']) await app.button(name).click();
  await expect(app.inspector).toContainText('2 steps to go at best. That makes 2 steps more');
});

test('a lost puzzle says so, and undo goes back', async ({ app, page }) => {
  await page.keyboard.press('ArrowDown');
  await expect(app.inspector).toContainText('The puzzle is lost');
  await expect(app.button('Hint')).toBeDisabled();
  await app.button('Undo').click();
  await expect(app.inspector).toContainText('3 steps to go at best.');
  await expect(app.button('Undo')).toBeDisabled();
});

test('a hint is given on request, and a refused move still says why', async ({ app, page }) => {
  await app.button('Hint').click();
  await expect(app.caption).toHaveText('Hint: right.');
  await page.keyboard.press('ArrowUp');
  await expect(app.caption).toHaveText('Up is refused: that is off the board.');
});

test('a wasted move can break the limit on steps', async ({ app }) => {
  await app.solve('2 3 3\n@.^\n...\n', '2');
  await expect(app.inspector).toContainText('2 steps to go');
  await app.button('Down').click();
  await expect(app.inspector).toContainText('That makes 4 steps in all, which is too late');
});

test('the moves outlast a look at another tool, but not another case', async ({ app }) => {
  for (const name of ['Right', 'Right']) await app.button(name).click();
  await expect(app.caption).toHaveText('2 moves made');
  await app.openTool('Race');
  await app.openTool('Try it');
  await expect(app.inspector).toContainText('1 step to go at best.');
  await app.button('Undo').click();
  await expect(app.caption).toHaveText('1 move made');
  await app.solve(twoRows, '4');
  await expect(app.caption).toHaveText('0 moves made');
});
