// One state: its route and its four moves.
import { deadEnd, twoRows } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

const moves = (app) => app.inspector.getByRole('listitem').getByRole('button');
const title = (app) => app.inspector.getByRole('heading', { name: /^State/ });

test('each move says where it leads, and a refused one marks its obstacle', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.selectState(2, 4);
  await expect(moves(app)).toHaveText([
    'Up a new state, in layer 1',
    'Right refused: a wall is in the way',
    'Down refused: that is off the board',
    'Left refused: the head would hit segment 2',
  ]);
  const beside = [
    [2, 3],
    [2, 5],
  ];
  await moves(app).nth(1).hover();
  await app.expectFrames(beside, ['none', 'red']);
  await moves(app).nth(3).hover();
  await app.expectFrames(beside, ['red', 'none']);
});

test('the route is stepped through move by move', async ({ app, page }) => {
  await app.solve(twoRows, '4');
  await app.selectState(1, 2);
  await expect(app.caption).toHaveText('One state, 3 steps from the start.');
  await app.button('Previous move').click();
  await expect(title(app)).toHaveText('State on (1, 3), layer 2');
  await page.keyboard.press('ArrowLeft');
  await expect(app.inspector).toContainText('Move 1 of 3');
  await app.inspector.getByRole('slider').fill('0');
  await expect(app.caption).toHaveText('This is the start.');
});

test('following a move goes on from there, or back to a state already seen', async ({ app }) => {
  await app.solve(deadEnd, 'Impossible.');
  await app.selectState(1, 1);
  await expect(moves(app).nth(1)).toContainText('the crate of height 2 would hit the exit');
  await moves(app).filter({ hasText: 'a new state, in layer 1' }).click();
  await moves(app).filter({ hasText: 'a new state, in layer 2' }).click();
  await expect(title(app)).toHaveText('State on (3, 1), layer 2');
  await moves(app).filter({ hasText: 'already seen, in layer 1' }).click();
  await expect(app.inspector).toContainText('Move 1 of 1');
});

test('a move past the end of the search is not followed', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.selectState(1, 1);
  await expect(app.caption).toContainText('The goal, 4 steps');
  await expect(moves(app).nth(2)).toContainText('the search has not gone on to layer 5');
  await expect(moves(app).nth(2)).toBeDisabled();
});
