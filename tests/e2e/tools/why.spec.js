// Why there is no answer.
import { deadEnd, twoRows } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

test('an impossible case shows what was tried, never reached and refused', async ({ app }) => {
  await app.solve(deadEnd, 'Impossible.');
  await app.button('Last layer').click();
  // Across a cell, which is of one colour until it is struck through.
  const isStruck = async (row, col) => {
    const places = [0.3, 0.35, 0.4, 0.45, 0.5, 0.55].map((across) => [across, 0.5]);
    const colours = await Promise.all(places.map((place) => app.colourAt(row, col, place)));
    return new Set(colours.map(String)).size > 1;
  };
  expect(await isStruck(3, 3)).toBe(false);
  await app.button('Why?').click();
  await expect(app.inspector).toContainText('every state that can be reached: 3 in all');
  await expect(app.inspector).toContainText('struck through on the board: 6 cells');
  await expect.poll(() => isStruck(3, 3)).toBe(true);

  await app.inspector.getByRole('button', { name: /^Right from \(1, 1\)/ }).hover();
  await expect(app.caption).toHaveText(
    'Right is refused: the crate of height 2 would hit the exit.',
  );
  await app.expectFrames([[1, 3]], ['red']);

  await expect(app.states).toHaveText([/^Layer 2\s*1 toppled$/]);
  await app.states.click();
  await expect(app.inspector).toContainText('State on (3, 1), layer 2');
});

test('a goal that the block has lain on is not struck through', async ({ app }) => {
  await app.solve('4 5\n#####\n#X.O#\n#.###\n#####\n', 'Impossible');
  await app.button('Last layer').click();
  await app.button('Why?').click();
  await expect(app.inspector).toContainText('can lie on the goal, but never stand upright on it');
  await expect(app.inspector).toContainText('struck through on the board: 1 cell.');
});

test('a board of the wrong parity is told its inversions', async ({ app }) => {
  await app.solve('3 2 1 4 5 6 7 8 x\n', 'unsolvable');
  await app.button('Last layer').click();
  await app.button('Why?').click();
  await expect(app.inspector).toContainText('this board has 3 inversions');
});

test('the explanation goes when a case has an answer', async ({ app }) => {
  await app.solve(deadEnd, 'Impossible.');
  await app.button('Last layer').click();
  await app.button('Why?').click();
  await expect(app.states).toHaveCount(1);
  await app.solve(twoRows, '4');
  await app.button('Last layer').click();
  await expect(app.inspector).toBeHidden();
  await expect(app.button('Why?')).toBeHidden();
});
