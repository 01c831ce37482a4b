// Drawing on the board.
import { oneBridge, twoRows } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

test('the input and the answer follow a stroke, which is undone whole', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.openTool('Edit');
  await app.button('wall').click();
  await app.drag([1, 2], [1, 3], [1, 4]);
  await app.expectInput('2 5\n@###.\n.321#');
  await expect(app.output).toHaveText('-1');
  await app.button('Undo').click();
  await app.expectInput(twoRows);
  await expect(app.output).toHaveText('4');
  await expect(app.button('Undo')).toBeDisabled();
});

test('a half-finished board says what it lacks, until the snake is dragged out', async ({
  app,
}) => {
  await app.solve(twoRows, '4');
  await app.openTool('Edit');
  await app.button('Clear').click();
  await expect(app.caption).toHaveText('Not a case yet: the board has no apple (@).');
  await app.button('apple').click();
  await app.onCell('click', 1, 5);
  await expect(app.caption).toHaveText('Not a case yet: the board has no head (1).');
  await app.button('snake').click();
  await app.drag([1, 3], [1, 1], [2, 1]);
  await app.expectInput('2 5\n321.@\n4....');
  await expect(app.output).toHaveText('2');
});

test('crates, start and exit are placed, and the board is resized', async ({ app, page }) => {
  await app.solve(oneBridge, '3');
  await app.openTool('Edit');
  await app.button('crate 3').click();
  await app.onCell('click', 2, 2);
  await app.button('start').click();
  await app.onCell('click', 2, 2);
  await app.expectInput('4 2 2\n2..E\n.3..\n....\n....');
  // The exit follows the pointer, and leaves the crate that it crosses.
  await app.button('exit').click();
  await app.drag([2, 3], [2, 2], [2, 1]);
  await app.inspector.getByRole('spinbutton', { name: 'Side' }).fill('3');
  await page.keyboard.press('Tab');
  await app.expectInput('3 2 2\n2..\nE3.\n...');
  await expect(app.output).toHaveText('1');
});

test('the drawing follows the text, and the keyboard paints too', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.openTool('Edit');
  await app.editor.fill('1 6\n@..123\n');
  await expect(app.board).toHaveAccessibleName(/1 row by 6 columns/);
  await expect(app.output).toHaveText('3');
  await app.button('wall').press('Enter');
  for (let moves = 0; moves < 7; moves++) await app.board.press('ArrowLeft');
  for (const key of ['ArrowRight', 'Enter']) await app.board.press(key);
  await app.expectInput('1 6\n@#.123');
  await app.board.press('ControlOrMeta+z');
  await expect(app.output).toHaveText('3');
});

test('undo never takes back input that was pasted after the stroke', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.openTool('Edit');
  await app.onCell('click', 1, 2);
  await expect(app.button('Undo')).toBeEnabled();
  await app.solve(oneBridge, '3');
  await expect(app.button('Undo')).toBeDisabled();
});

test('undo and the brush outlast a look at another tool', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.openTool('Edit');
  await app.button('apple').click();
  await app.onCell('click', 1, 4);
  await expect(app.output).toHaveText('1');
  await app.openTool('Try it');
  await app.openTool('Edit');
  await expect(app.button('apple')).toHaveAttribute('aria-pressed', 'true');
  await app.button('Undo').click();
  await app.expectInput(twoRows);
});

test('a blank board is begun from empty input, and keeps its border', async ({ app, page }) => {
  await app.editor.fill('');
  await app.openTool('Edit');
  await expect(app.inspector).toContainText('There is no board to draw on.');
  await app.menu('Problem of the blank board').selectOption('bloxorz');
  await app.button('New blank board').click();
  await expect(app.caption).toContainText('Not a case yet: the board has no block');
  await app.inspector.getByRole('spinbutton', { name: 'Rows' }).fill('3');
  // Columns is typed while the board is still catching up with Rows.
  await page.keyboard.press('Tab');
  await page.keyboard.type('6');
  await expect(app.board).toHaveAccessibleName(/3 rows by 8 columns/);
  await page.keyboard.press('Enter');
  const blank = '3 6\n######\n#....#\n######\n0 0';
  await app.expectInput(blank);
  await app.button('block').click();
  await app.onCell('click', 2, 2);
  await app.button('goal').click();
  await app.onCell('click', 2, 5);
  await expect(app.output).toHaveText('2');
  await app.button('Clear').click();
  await app.expectInput(blank);
});
