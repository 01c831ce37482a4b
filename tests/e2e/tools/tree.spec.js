// The search tree.
import { warehouseSample } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

const selected = (app) => app.inspector.locator('[aria-current=true]');

test.describe('of a small search', () => {
  test.beforeEach(async ({ app }) => {
    await app.solve(warehouseSample, '18');
    await app.seek(0);
    await app.openTool('Tree');
  });

  test('has every state, the route, and on request the moves already seen', async ({ app }) => {
    await expect(app.inspector).toContainText('The whole search: 45 states');
    await expect(app.states).toHaveCount(45);
    await expect(app.inspector.locator('.on-route')).toHaveCount(19);
    await expect(app.inspector.locator('path.seen')).toBeHidden();
    await app.inspector.getByRole('checkbox', { name: 'Moves to states already seen' }).check();
    await expect(app.inspector.locator('path.seen')).toBeVisible();
  });

  test('pans, zooms and fits', async ({ app, page }) => {
    const root = () => app.states.first().boundingBox();
    const before = await root();
    await page.mouse.move(before.x - 30, before.y + 10);
    await page.mouse.down();
    await page.mouse.move(before.x + 20, before.y + 10);
    await page.mouse.up();
    await expect.poll(async () => (await root()).x).toBeCloseTo(before.x + 50, 0);
    await app.button('Zoom in').click();
    await expect.poll(async () => (await root()).width).toBeGreaterThan(before.width);
    await expect(app.states.last()).not.toBeInViewport();
    await app.button('Fit').click();
    await expect(app.states.first()).toBeInViewport();
    await expect(app.states.last()).toBeInViewport();
  });

  test('shares its selection with the board and with Inspect', async ({ app, page }) => {
    await app.onCell('click', 1, 5);
    await expect(selected(app)).toHaveAccessibleName('State on (1, 5), layer 18');
    await expect(selected(app)).toBeInViewport();
    await selected(app).focus();
    await page.keyboard.press('ArrowUp');
    await expect(selected(app)).toHaveAccessibleName(/layer 17$/);
    await app.button('Inspect the selection').click();
    await expect(app.inspector).toContainText('Move 17 of 17');
  });
});

test("the route runs along the tree's edges, and stays when the goal is picked", async ({
  app,
}) => {
  await app.solve('3 3 20\n@..\n...\n..^\n', '4');
  await app.openTool('Tree');
  const edgesOf = async (path) =>
    (await app.inspector.locator(path).getAttribute('d')).split('M').filter(Boolean);
  await expect.poll(() => edgesOf('svg path.route')).toHaveLength(4);
  const route = await edgesOf('svg path.route');
  expect(await edgesOf('svg:has(.route) > path:not([class])')).toEqual(
    expect.arrayContaining(route),
  );
  await app.onCell('click', 3, 3);
  await expect(selected(app)).toHaveAccessibleName('State on (3, 3), layer 4');
  expect(await edgesOf('svg path.route')).toEqual(route);
});

test('a large search shows its first few hundred states', async ({ app }) => {
  await app.openTool('Tree');
  await expect(app.inspector).toContainText('The first 300 states');
  await expect(app.states).toHaveCount(300);
});
