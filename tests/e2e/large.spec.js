// Boards with more cells than pixels.
import { expect, test } from './fixtures.js';

const open = (side) => {
  const cells = `A${'.'.repeat(side * side - 2)}B`;
  return `${side} ${side}\n${cells.replace(new RegExp(`.{${side}}`, 'g'), '$&\n')}`;
};

/** The row and column under the pointer, at a share of the canvas's size. */
async function cellAt(app, across, down) {
  const { width, height } = await app.board.boundingBox();
  await app.board.hover({ position: { x: width * across, y: height * down } });
  const tip = await app.page.getByRole('tooltip').innerText();
  return /\((\d+), (\d+)\)/.exec(tip).slice(1).map(Number);
}

test('the heat of a large board follows a seek, forwards and back @journey', async ({ app }) => {
  await app.solve(open(200), /^YES\s398\s/);
  const cells = [
    [40, 40],
    [101, 101],
    [160, 160],
  ];
  await app.seek(200);
  await app.expectHeat(cells, ['visited', 'frontier', 'unreached']);
  await app.seek(78);
  await app.expectHeat(cells, ['frontier', 'unreached', 'unreached']);
});

test('it zooms about the pointer, pans and fits again', async ({ app, page }) => {
  await app.solve(open(200), /^YES/);
  await app.seek(0);
  const [before, middle] = [await cellAt(app, 0.5, 0.25), await cellAt(app, 0.5, 0.5)];
  await expect(async () => {
    await page.mouse.wheel(0, -600);
    expect((await cellAt(app, 0.5, 0.25))[0]).toBeGreaterThan(before[0] + 20);
    await cellAt(app, 0.5, 0.5);
  }).toPass();
  const [row] = await cellAt(app, 0.5, 0.5);
  expect(Math.abs(row - middle[0])).toBeLessThan(40);

  await page.mouse.down();
  await app.board.hover({ position: { x: 300, y: 20 } });
  await page.mouse.up();
  expect((await cellAt(app, 0.5, 0.5))[0]).toBeGreaterThan(row + 2);
  await app.button('Fit').click();
  expect(await cellAt(app, 0.5, 0.25)).toEqual(before);
});

test('the seek bar spans half a million layers', async ({ app }) => {
  await app.showExample('Labyrinth', 'Half a million layers');
  await expect(app.output).toHaveText(/^YES\s500499\s/);
  await app.seek(250_000);
  await expect(app.counts).toHaveText(['250,000', '1', '250,001']);
  await app.button('Last layer').click();
  await expect(app.caption).toContainText('takes 500,499 steps');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a pinch zooms', async ({ app, page }) => {
    await app.solve(open(200), /^YES/);
    const [before] = await cellAt(app, 0.5, 0.1);
    const box = await app.board.boundingBox();
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({
          id,
          x: box.x + box.width / 2 + offset,
          y: box.y + box.height / 2,
        })),
      });
    await expect(async () => {
      await touch('touchStart', -30, 30);
      for (const spread of [60, 90, 120]) await touch('touchMove', -spread, spread);
      await touch('touchEnd');
      expect((await cellAt(app, 0.5, 0.1))[0]).toBeGreaterThan(before + 40);
    }).toPass();
  });
});
