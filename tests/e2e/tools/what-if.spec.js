// A search with a mistake, beside the right one.
import { badHeight, oneStep, snakeSample, twoRows } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

const followsItsTail = '4 4\n#78#\n.612\n.543\n..@.\n';

async function whatIf(app, input, output, mistake) {
  await app.solve(input, output);
  await app.openTool('What if');
  await app.menu('Mistake').selectOption(mistake);
}

test('a slip in the rules shows the move that is wrongly refused @journey', async ({
  app,
  page,
}) => {
  await whatIf(app, followsItsTail, '6', 'tail-blocks');
  await expect(app.inspector).toContainText('It prints “-1” instead of “6”');
  await expect(app.caption).toHaveText(
    'Up from (2, 3) is legal, but is refused: the head would hit segment 8.',
  );
  await expect(app.slider).toHaveValue('1');
  await app.button('Last layer').click();
  await expect(page.locator('.board-title')).toHaveText([
    /Right frontier 8/,
    /frontier 0 · visited 1/,
  ]);
});

test('a short key shows the state dropped and the one that it was taken for', async ({ app }) => {
  await app.openTool('What if');
  await expect(app.inspector).toContainText('It prints “Impossible.” instead of “34”');
  await expect(app.inspector.getByRole('figure')).toHaveText([/Dropped/, /Taken for/]);
  for (const field of ['standing', 'fallen']) {
    await app.inspector.getByRole('checkbox', { name: new RegExp(field) }).uncheck();
  }
  await expect(app.inspector).toContainText('The two searches agree on every layer.');
});

test('a search that never ends is stopped', async ({ app }) => {
  await whatIf(app, '3 4\nA.#.\n..#.\n..#B\n', 'NO', 'no-visited');
  await expect(app.inspector).toContainText(/Stopped after .+× the work/);
});

test('late marking costs work, and keeps the answer', async ({ app }) => {
  await whatIf(app, '3 3\nA..\n...\n..B\n', /YES/, 'late-marking');
  await expect(app.inspector).toContainText(/The same answer, for .+× the work/);
});

test('finds a case that exposes the mistake, and keeps the own input', async ({ app }) => {
  await whatIf(app, twoRows, '4', 'body-ignored');
  await expect(app.inspector).toContainText('The same answer');
  await app.button('Find a small case that exposes it').click();
  await expect(app.inspector).toContainText('Wrong answer');
  await app.backToOwnInput();
  await expect(app.output).toHaveText('4');
});

test('a mistake that the next puzzle cannot make gives way to one that it can', async ({ app }) => {
  await whatIf(app, snakeSample + oneStep, '4 6 -1 1', 'tail-blocks');
  await app.showExample('HDU 1429', 'Four keys');
  await expect(app.inspector.getByRole('checkbox', { name: /keys held/ })).toBeChecked();
  await expect(app.inspector).toContainText('Wrong answer');
});

test('a presentation names the mistake and its answer', async ({ app, page }) => {
  await whatIf(app, followsItsTail, '6', 'tail-blocks');
  await expect(app.inspector).toContainText('Wrong answer');
  await app.button('Present').click();
  await app.button('Last layer').click();
  await expect(page.locator('.board-title').last()).toContainText("The tail's cell blocks");
  await expect(app.caption).toContainText('It prints “-1” instead of “6”');
});

test('bad input is told while the input has made way for two boards', async ({ app }) => {
  await app.openTool('What if');
  await app.paste(badHeight);
  await expect(app.alert).toContainText('Line 3, column 2');
});

test('a modulus that is being typed outlasts the panel being drawn again', async ({
  app,
  page,
}) => {
  await app.openTool('What if');
  await app.menu('Mistake').selectOption('trusted-hash');
  await expect(app.inspector).toContainText('The difference that costs the answer');
  const modulus = app.inspector.getByRole('spinbutton', { name: 'Modulus M' });
  await modulus.fill('10000');
  // Seeking from a script draws the panel again, as a search does, and leaves the focus alone.
  await app.button('First layer').dispatchEvent('click');
  await expect(app.button('Show it')).toBeVisible();
  await page.keyboard.type('3');
  await expect(modulus).toHaveValue('100003');
});
