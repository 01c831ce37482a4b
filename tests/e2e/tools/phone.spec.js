// The tools on a phone, where they share the screen with the board.
import { oneBridge } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

/** In the viewport, and under nothing else. */
async function expectInSight(locator) {
  await expect(locator).toBeInViewport({ ratio: 0.99 });
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => locator.evaluate(isOnTop)).toBe(true);
}

/** A finger through each [row, col]. */
async function swipe(app, ...cells) {
  const session = await app.page.context().newCDPSession(app.page);
  const box = await app.board.boundingBox();
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await app.pointIn(...cell);
    await session.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [{ x: box.x + x, y: box.y + y }],
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

for (const [held, viewport] of [
  ['upright', { width: 390, height: 844 }],
  ['sideways', { width: 844, height: 390 }],
]) {
  test(`held ${held}, the board stays in sight to the end of every tool`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.seek(12);
    for (const name of ['Inspect', 'Queue', 'Race', 'Try it', 'Edit']) {
      await app.openTool(name);
      await app.inspector.locator('> *').last().scrollIntoViewIfNeeded();
      await expectInSight(app.board);
      await expectInSight(app.caption);
      expect(await page.locator('#app').evaluate((all) => all.scrollWidth)).toBe(viewport.width);
    }
  });
}

test('a tapped cell lists its states in sight, and tapped bits stay lit', async ({ app }) => {
  await app.button('Last layer').tap();
  await app.onCell('tap', 4, 4);
  await expectInSight(app.inspector.getByRole('heading', { name: '(4, 4) holds 167 states' }));
  await app.states.last().tap();
  await expectInSight(app.button('Back to the list'));
  await app.inspector.getByRole('radio', { name: 'Encoding' }).tap();
  const bits = (name) => app.inspector.getByRole('group', { name }).locator('.bits span');
  await bits('cell').tap();
  const cells = [
    [4, 4],
    [1, 1],
  ];
  await app.expectFrames(cells, ['orange', 'none']);
  await bits('standing').last().tap();
  await app.expectFrames(cells, ['none', 'orange']);
  await expectInSight(app.board);
});

test('a finger swipes a move and paints a stroke', async ({ app }) => {
  await app.solve(oneBridge, '3');
  await app.openTool('Try it');
  await expect(app.inspector).toContainText('3 steps to go');
  await swipe(app, [3, 1], [3, 3]);
  await expect(app.inspector).toContainText('2 steps to go');
  await app.openTool('Edit');
  await expect(app.button('crate 2')).toBeVisible();
  await swipe(app, [4, 4], [3, 4], [2, 4]);
  await app.expectInput('4 1 1\n2..E\n...2\n...2\n...2');
});

test('a pinch in Try it zooms the board, and makes no move', async ({ app, page }) => {
  await app.solve(`S${`${'.'.repeat(59)}\n.`.repeat(59)}${'.'.repeat(58)}T\n`, '118');
  await app.openTool('Try it');
  await expect(app.caption).toHaveText('0 moves made');
  const picture = () => app.board.evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  const session = await page.context().newCDPSession(page);
  const { x, y, width, height } = await app.board.boundingBox();
  for (const reach of [20, 50, 80, 110]) {
    await session.send('Input.dispatchTouchEvent', {
      type: reach === 20 ? 'touchStart' : 'touchMove',
      touchPoints: [reach, -reach].map((by, id) => ({
        id,
        x: x + width / 2 + by,
        y: y + height / 2,
      })),
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(async () => (await picture()) === before).toBe(false);
  await expect(app.caption).toHaveText('0 moves made');
});
