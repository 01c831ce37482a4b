// Every state as a point.
import { goalColour, themes } from '../../../paint/theme';
import { caseText, twoKeys, twoRows } from '../../support/inputs.js';
import { expect, expectPixels, patchOf, test } from '../fixtures.js';

const { frontier, picked, kinds, faintInk, softInk } = themes.light;
const title = (app) => app.inspector.getByRole('heading', { name: /^State/ });

async function showMap(app, text, output, layer) {
  await app.solve(text, output);
  await app.showView('Map');
  await app.seek(layer);
}

async function goalOn(map) {
  await expectPixels(map, goalColour).toBeGreaterThan(20);
  return { position: (await patchOf(map, goalColour)).position };
}

test('pointing at a state names it, and draws it on the board beside', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.seek(0);
  await app.expectHeat([[1, 3]], ['unreached']);
  // The tail lies on (2, 2) at the start, and on (1, 3) at the goal.
  const colourAt = (row, col) => app.colourAt(row, col, [0.5, 0.5]);
  const tail = await colourAt(2, 2);
  await app.map.hover(await goalOn(app.map));
  await expect(app.tip).toHaveText('State on (1, 1), layer 4 body →→');
  await expect.poll(() => colourAt(1, 3)).toEqual(tail);
  await expect(app.inspector).toBeHidden();
  await app.caption.hover();
  await expect(app.tip).toBeHidden();
  await expect.poll(() => colourAt(2, 2)).toEqual(tail);
});

test('a picked state opens Inspect, outlasts playback and can be cleared @journey', async ({
  app,
  hasTouch,
}) => {
  await showMap(app, twoRows, '4', 3);
  await app.map[hasTouch ? 'tap' : 'click'](await goalOn(app.map));
  await expect(title(app)).toHaveText('State on (1, 1), layer 4');
  await expectPixels(app.map, picked).toBeGreaterThan(100);
  await app.button('Close').click();
  await app.seek(1);
  await app.button('Play').click();
  await expect(app.slider).toHaveValue('4');
  await expectPixels(app.map, picked).toBeGreaterThan(100);
  await app.button('Clear the selection').click();
  await expectPixels(app.map, picked).toBe(0);
});

test('the keyboard walks the tree, picks a state and lets it go', async ({ app, page }) => {
  await showMap(app, twoRows, '4', 4);
  for (const [key, state] of [
    ['ArrowDown', '(2, 4), layer 0'],
    ['ArrowDown', '(1, 4), layer 1'],
    ['ArrowDown', '(1, 3), layer 2'],
    ['ArrowRight', '(1, 5), layer 2'],
    ['ArrowUp', '(1, 4), layer 1'],
  ]) {
    await app.map.press(key);
    await expect(app.tip).toContainText(state);
  }
  await expect(app.slider).toHaveValue('4');
  await app.map.press('Enter');
  await expect(title(app)).toHaveText('State on (1, 4), layer 1');
  await page.keyboard.press('Escape');
  await expect(app.inspector).toBeHidden();
  await expect(app.button('Clear the selection')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(app.button('Clear the selection')).toBeHidden();
});

test('it zooms, pans and fits', async ({ app, page }) => {
  await showMap(app, twoRows, '4', 3);
  const whole = await goalOn(app.map);
  const goal = () => expect.poll(async () => (await patchOf(app.map, goalColour)).position);
  const near = (x, y) => ({ x: expect.closeTo(x, -0.6), y: expect.closeTo(y, -0.6) });
  const { x, y } = whole.position;
  await app.map.hover(whole);
  await expect(async () => {
    await page.mouse.wheel(0, -100);
    await expect(app.map).toHaveClass('captures', { timeout: 500 });
  }).toPass();
  await goal().toEqual(near(x, y));
  await page.mouse.down();
  await app.map.hover({ position: { x: x + 30, y } });
  await page.mouse.up();
  await goal().toEqual(near(x + 30, y));
  await expect(app.inspector).toBeHidden();
  await app.button('Fit').click();
  await goal().toEqual(near(x, y));
});

test('the route is followed state by state, each in the middle of a close-up', async ({ app }) => {
  await app.solve(caseText('eight/sample.in'), /^[udlr]{19}\s$/);
  await app.button('Follow the route, state by state').click();
  await expect(title(app)).toHaveText('State on (2, 3), layer 0');
  await expect(app.map).toHaveClass('captures');
  await app.button('Next move').click();
  await expect(app.inspector).toContainText('Move 1 of 19');
  await app.inspector.getByRole('slider').fill('19');
  await expect(title(app)).toHaveText('State on (3, 3), layer 19');
  await expect(async () => {
    await app.map.hover();
    await expect(app.tip).toHaveText('State on (3, 3), layer 19 order 12345678', { timeout: 500 });
  }).toPass();
});

test('a cell that is picked on the board lights its states', async ({ app, page }) => {
  await app.seek(20);
  await expectPixels(app.map, frontier).toBeGreaterThan(0);
  await expectPixels(app.map, picked).toBe(0);
  await app.onCell('click', 4, 4);
  await expect(page.getByText('states on the selected cell')).toBeVisible();
  await expectPixels(app.map, picked).toBeGreaterThan(20);
});

test('a field colours it, and the legend names the colours', async ({ app, page }) => {
  await showMap(app, twoKeys, '5', 4);
  await app.menu('Colour the map by').selectOption('keys');
  await expect(page.locator('.legend li')).toContainText(['no keys', 'key a', 'keys a, b']);
  for (const colour of kinds.slice(1, 3)) await expectPixels(app.map, colour).toBeGreaterThan(20);
  await expectPixels(app.map, kinds[3]).toBe(0);
});

test('the moves to states already seen are drawn on request', async ({ app, page }) => {
  await showMap(app, '2 2\nA.\n.B\n', /^YES/, 2);
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { stroke } = prototype;
    window.dashed = new Set();
    prototype.stroke = function (...path) {
      if (this.canvas.role === 'img' && this.getLineDash().length > 0)
        window.dashed.add(this.strokeStyle);
      stroke.apply(this, path);
    };
  });
  const dashed = () => page.evaluate(() => [...window.dashed]);
  await app.seek(2);
  await app.button('Display').click();
  expect(await dashed()).toEqual([]);
  await page.getByRole('checkbox', { name: /^Moves to states already seen/ }).check();
  await expect.poll(dashed).toEqual([softInk]);
});

test('a link keeps the view, its colours, its close-up and its state', async ({ app, page }) => {
  await showMap(app, twoKeys, '5', 0);
  await app.menu('Colour the map by').selectOption('keys');
  await app.button('Follow the route, state by state').click();
  await app.button('Next move').click();
  await expect(title(app)).toHaveText('State on (1, 2), layer 1');
  const link = await app.link();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(title(app)).toHaveText('State on (1, 2), layer 1');
  await expect(app.map).toHaveClass('captures');
  await expect(app.menu('Colour the map by')).toHaveValue('keys');
});

test('a presentation shows neither the goal nor the states to come', async ({ app }) => {
  await showMap(app, twoRows, '4', 0);
  await expectPixels(app.map, faintInk).toBeGreaterThan(100);
  await app.button('Present').click();
  await app.button('Next layer').click();
  await expectPixels(app.map, frontier).toBeGreaterThan(20);
  for (const colour of [faintInk, goalColour]) await expectPixels(app.map, colour).toBe(0);
  await expect(app.button('Follow the route, state by state')).toBeHidden();
  for (let times = 0; times < 4; times++) await app.map.press('ArrowDown');
  await expect(app.tip).toContainText('layer 1 ');
});

test('of millions of states the first million are drawn, with a note', async ({ app, page }) => {
  await showMap(app, caseText('warehouse/exhaust-6m.in'), 'Impossible.', 30);
  await expect(page.getByText('Only layers 0 to 33 are drawn: 1,087,787 states.')).toBeVisible();
  await expectPixels(app.map, frontier).toBeGreaterThan(1000);
});
