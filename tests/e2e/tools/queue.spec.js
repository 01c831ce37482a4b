// The textbook loop, one state at a time.
import { caseText, deadEnd, twoRows } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

const litLine = (app) => app.inspector.locator('[aria-current=true]').last();

test('each step lights its line, says what it did and can be taken back', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.seek(0);
  await app.openTool('Queue');
  const beats = [
    ['queue.pop()', 'Pop state #1, which is in layer 0.', 0],
    ['move(s, way)', 'Up: where does this move lead?', 0],
    [
      'queue.push(next)',
      'Up leads to a new state. Push it as state #2, with dist 1 and parent #1.',
      1,
    ],
    ['move(s, way)', 'Right: where does this move lead?', 1],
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
  await expect(app.caption).toHaveText('Pop state #3, which is in layer 2.');
  await page.keyboard.press('ArrowLeft');
  await expect(app.slider).toHaveValue('1');
  await app.button('Next pop').click();
  await expect(app.slider).toHaveValue('2');
});

for (const [text, output, line, caption] of [
  [twoRows, '4', 'is_goal', 'That is the goal, so the shortest route takes 4 steps.'],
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
  await expect(app.caption).toContainText('Pop state #1,');
  await app.button('Last layer').click();
  await expect(app.inspector).toContainText('too deep to step through');
  await app.button('First layer').click();
  await expect(app.caption).toContainText('Pop state #1,');
});

test('its end agrees with the output, and accounts for its counts', async ({ app }) => {
  await app.solve('2 3 2\n@.^\n...\n', '-1');
  await app.seek(1);
  await app.openTool('Queue');
  await expect(app.caption).toContainText('Pop state #2,');
  await app.button('Next pop').click();
  await expect(app.caption).toHaveText(
    "That is the goal, but 2 steps is too late for this case's limit, so the output is -1.",
  );
  await expect(app.inspector).toContainText('with 4 states visited. The case counts 5,');
  await expect(app.counts.last()).toHaveText('4');
  await expect(app.cases).toContainText('5 states');
});

test('its place outlasts a tool that moves the layer', async ({ app }) => {
  await app.seek(9);
  await app.openTool('Queue');
  await expect(app.caption).toContainText('which is in layer 9');
  await app.button('Step').click();
  await app.openTool('What if');
  await expect(app.slider).not.toHaveValue('9');
  const layer = await app.layer();
  await app.openTool('Queue');
  await expect(app.caption).toHaveText('Up: where does this move lead?');
  await expect(app.slider).toHaveValue('9');
  await app.button(`Start from layer ${layer}`).click();
  await expect(app.caption).toContainText(`which is in layer ${layer}`);
});

for (const [way, go] of [
  ['Last layer', (app) => app.button('Last layer').click()],
  ['End', (app) => app.page.keyboard.press('End')],
  ['playing', (app) => app.button('Play').click()],
]) {
  test(`${way} reaches the goal's layer, and a step leads back`, async ({ app }) => {
    await app.solve(twoRows, '4');
    await app.seek(2);
    await app.openTool('Queue');
    await go(app);
    await expect(app.inspector).toContainText('never pops layer 4');
    await expect(app.caption).toContainText('Layer 4 holds the goal');
    await expect(app.slider).toHaveValue('4');
    await app.button('Step back').click();
    await expect(app.caption).toContainText('which is in layer 3');
  });
}

test("a link keeps the goal's layer", async ({ app, page }) => {
  await app.solve(twoRows, '4');
  await app.openTool('Queue');
  await app.button('Last layer').click();
  await expect(app.inspector).toContainText('never pops layer 4');
  const link = await app.link();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(app.inspector).toContainText('never pops layer 4');
});
