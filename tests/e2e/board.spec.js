// What the canvas shows.
import { twoKeys } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

// The head goes from column 5 along a corridor to the apple in column 1.
const corridor = '2 7\n@...123\n######.\n';
const ahead = [4, 3, 2].map((col) => [1, col]);
const centre = [0.5, 0.5];
const brightness = ([red, green, blue]) => (red + green + blue) / 3;

for (const colorScheme of ['light', 'dark']) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test('cells go from unreached to frontier to visited, and back', async ({ app }) => {
      await app.solve(corridor, '4');
      await app.seek(0);
      await app.expectHeat(ahead, ['unreached', 'unreached', 'unreached']);
      await app.button('Next layer').click();
      await app.expectHeat(ahead, ['frontier', 'unreached', 'unreached']);
      await app.button('Next layer').click();
      await app.expectHeat(ahead, ['visited', 'frontier', 'unreached']);
      await app.button('Previous layer').click();
      await app.expectHeat(ahead, ['frontier', 'unreached', 'unreached']);
      expect(brightness(await app.colourAt(2, 7)) < 128).toBe(colorScheme === 'dark');
    });
  });
}

test('the route is drawn at the goal, and only there', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.solve(corridor, '4');
  const onRoute = () => app.colourAt(1, 3, centre).then(brightness);
  await app.button('Last layer').click();
  await expect(app.caption).toContainText('the shortest route takes 4 steps');
  await expect.poll(onRoute).toBeLessThan(60);
  await app.button('Previous layer').click();
  await expect.poll(onRoute).toBeGreaterThan(100);
});

test('the route is acted out, and the snake then goes back to its start', async ({ app }) => {
  await app.solve(corridor, '4');
  await app.seek(0);
  await app.expectHeat(ahead, ['unreached', 'unreached', 'unreached']);
  // Off the route's line. The tail lies in column 7 at the start, and in column 3 at the goal.
  const body = [0.4, 0.36];
  const tail = await app.colourAt(1, 7, body);
  expect(await app.colourAt(1, 3, body)).not.toEqual(tail);
  await app.menu('Speed').selectOption('0.5');
  await app.button('Last layer').click();
  await expect.poll(() => app.colourAt(1, 3, body), { intervals: [50] }).toEqual(tail);
  await expect.poll(() => app.colourAt(1, 7, body)).toEqual(tail);
});

test('visited cells are coloured by the states that they hold, or by layer', async ({ app }) => {
  await app.solve(corridor, '4');
  await app.seek(3);
  await app.expectHeat(ahead, ['visited', 'visited', 'frontier']);
  const alike = async () => String(await app.colourAt(1, 4)) === String(await app.colourAt(1, 3));
  expect(await alike()).toBe(true);
  await app.menu('Colour visited cells by').selectOption('layer');
  await expect.poll(alike).toBe(false);
});

test('a cell that is reached again does not glow again', async ({ app }) => {
  await app.solve(twoKeys, '5');
  await app.showView('Board');
  // With key a in hand, layer 2 holds a new state on the start's cell.
  await app.seek(2);
  await app.expectHeat(
    [
      [1, 1],
      [1, 3],
    ],
    ['visited', 'frontier'],
  );
});

test('the theme switch repaints the board, and is remembered', async ({ app, page }) => {
  await app.solve(corridor, '4');
  await app.button('Switch to the dark theme').click();
  await expect.poll(() => app.colourAt(2, 7).then(brightness)).toBeLessThan(128);
  await page.reload();
  await expect(app.button('Switch to the light theme')).toBeVisible();
});

for (const [name, input, place] of [
  ['row', `1 1000\nA${'.'.repeat(998)}B\n`, (along) => [1, along]],
  ['column', `1000 1\nA\n${'.\n'.repeat(998)}B\n`, (along) => [along, 1]],
]) {
  test(`a single ${name} of 1000 cells is thick enough to see and to point at`, async ({
    app,
    page,
  }) => {
    await app.solve(input, /^YES\s999\s/);
    await app.seek(500);
    await app.expectHeat([250, 501, 750].map(place), ['visited', 'frontier', 'unreached']);
    const { x, y } = await app.pointIn(...place(250));
    const position = name === 'row' ? { x, y: y + 6 } : { x: x + 6, y };
    await app.board.hover({ position });
    await expect(page.getByRole('tooltip')).toContainText(/\b2[45]\d\b.*1 state/);
  });
}
