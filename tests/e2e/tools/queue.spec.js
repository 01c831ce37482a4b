// The textbook loop, one state at a time.
import { caseText, deadEnd, twoRows } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

const litLine = (app) => app.inspector.locator('[aria-current=true]');

test('each step lights its line, says what it did and can be taken back', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.seek(0);
  await app.openTool('Queue');
  const beats = [
    ['queue.pop()', 'Pop state 1, which is in layer 0.', 0],
    ['move(state, dir)', 'Up: where does this move lead?', 0],
    ['queue.push(next)', 'Up leads to a new state. Mark it and push it as state 2.', 1],
    ['move(state, dir)', 'Right: where does this move lead?', 1],
    ['if refused', 'Right is refused: a wall is in the way.', 1],
  ];
  for (const [button, order] of [
    ['Step', beats],
    ['Step back', beats.toReversed()],
  ]) {
    for (const [index, [line, caption, queued]] of order.entries()) {
      if (index > 0) await app.button(button).click();
      await expect(app.caption).toHaveText(caption);
      await expect(litLine(app)).toContainText(line);
      await expect(app.states).toHaveCount(queued);
    }
  }
});

test('it starts from the layer shown, and the layer follows it', async ({ app, page }) => {
  await app.solve(twoRows, '4');
  await app.seek(2);
  await app.openTool('Queue');
  await expect(app.caption).toHaveText('Pop state 3, which is in layer 2.');
  await page.keyboard.press('ArrowLeft');
  await expect(app.slider).toHaveValue('1');
  await app.button('Next pop').click();
  await expect(app.slider).toHaveValue('2');
});

for (const [text, output, line, caption] of [
  [twoRows, '4', 'is_goal', 'That is the goal. The answer is 4.'],
  [deadEnd, 'Impossible.', 'return impossible', 'The queue is empty, so there is no way.'],
]) {
  test(`left to run, it stops at ${line}`, async ({ app }) => {
    await app.solve(text, output);
    await app.button('Last layer').click();
    await app.menu('Speed').selectOption('8');
    await app.openTool('Queue');
    await app.button('Keep stepping').click();
    await expect(app.caption).toHaveText(caption);
    await expect(litLine(app)).toContainText(line);
    await expect(app.button('Step')).toBeDisabled();
    await expect(app.button('Keep stepping')).toBeVisible();
  });
}

test('a layer that is too deep says so, and the earlier one comes back', async ({ app }) => {
  await app.solve(caseText('warehouse/exhaust-6m.in'), 'Impossible.');
  await app.seek(0);
  await app.openTool('Queue');
  await expect(app.caption).toContainText('Pop state 1,');
  await app.button('Last layer').click();
  await expect(app.inspector).toContainText('too deep to step through');
  await app.button('First layer').click();
  await expect(app.caption).toContainText('Pop state 1,');
});
