// Pictures and animations.
import { twoKeys, twoRows } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

/** Decodes a file in the browser: for each frame, its pixels of some colours, and the snake's first column. */
function framesOf(page, bytes, type) {
  return page.evaluate(
    async ([base64, type]) => {
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height } = image;
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(image, 0, 0);
        image.close();
        const pixels = context.getImageData(0, 0, width, height).data;
        const frame = { snakeLeft: 1, legendOrange: 0, boardOrange: 0, viewOrange: 0, viewGrey: 0 };
        for (let at = 0; at < pixels.length; at += 4) {
          const [red, green, blue] = pixels.subarray(at, at + 3);
          const isLegend = at / pixels.length > 0.88;
          if (red > 240 && green > 120 && blue < 150)
            frame[isLegend ? 'legendOrange' : 'boardOrange']++;
          // The rest is for the view alone, which lies above the caption.
          if (at / pixels.length > 0.65) continue;
          if (red > 240 && green > 120 && blue < 150) frame.viewOrange++;
          if (red === 0xc3 && green === 0xc9 && blue === 0xd3) frame.viewGrey++;
          if (blue > 200 && green < 90)
            frame.snakeLeft = Math.min(frame.snakeLeft, ((at / 4) % width) / width);
        }
        frames.push(frame);
      }
      return frames;
    },
    [bytes.toString('base64'), type],
  );
}

test('the picture shows this layer, with its legend', async ({ app, page }) => {
  await app.solve(twoRows, '4');
  await app.seek(2);
  await app.expectHeat([[1, 3]], ['frontier']);
  await app.button('Export').click();
  const { name, bytes } = await app.save('Picture (PNG)');
  expect(name).toBe('snake-1-layer-2.png');
  const [{ legendOrange, boardOrange }] = await framesOf(page, bytes, 'image/png');
  expect(legendOrange).toBeGreaterThan(100);
  expect(boardOrange).toBeGreaterThan(50_000);
});

test('the animation ends with the snake at the apple', async ({ app, page }) => {
  await app.solve(twoRows, '4');
  await page.getByRole('checkbox', { name: 'Map beside' }).uncheck();
  await app.button('Export').click();
  const frames = await framesOf(page, (await app.save('Animation (GIF)')).bytes, 'image/gif');
  expect(frames.length).toBeGreaterThan(20);
  expect(frames[0].snakeLeft).toBeGreaterThan(0.2);
  expect(frames.at(-1).snakeLeft).toBeLessThan(0.15);
  expect(frames.every(({ legendOrange }) => legendOrange > 25)).toBe(true);
});

for (const view of ['Floors', 'Map']) {
  test(`the ${view} view is saved as it is now, and as it grows`, async ({ app, page }) => {
    await app.solve(twoKeys, '5');
    await app.showView(view);
    await app.seek(3);
    await app.button('Export').click();
    const { bytes: picture } = await app.save('Picture (PNG)');
    const { bytes: animation } = await app.save('Animation (GIF)');
    const [{ viewOrange, viewGrey }] = await framesOf(page, picture, 'image/png');
    expect(viewOrange).toBeGreaterThan(500);
    // The map has the states to come in grey.
    if (view === 'Map') expect(viewGrey).toBeGreaterThan(500);
    const orange = (await framesOf(page, animation, 'image/gif')).map((frame) => frame.viewOrange);
    expect(Math.max(...orange)).toBeGreaterThan(1.5 * orange[0] + 100);
  });
}

test('an animation shows its progress, and a cancelled one is not saved', async ({ app, page }) => {
  const saved = [];
  page.on('download', (download) => saved.push(download.suggestedFilename()));
  await app.button('Export').click();
  await app.button('Animation (GIF)').click();
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/Frame [1-9]\d* of \d{3}/);
  await app.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await app.save('Picture (PNG)');
  expect(saved).toEqual([expect.stringMatching(/\.png$/)]);
});

test('the picture of a single row of 1000 cells is more than a hairline', async ({ app, page }) => {
  await app.solve(`1 1000\nA${'.'.repeat(998)}B\n`, /^YES/);
  await app.seek(500);
  await app.button('Export').click();
  const { bytes } = await app.save('Picture (PNG)');
  const tallestOrange = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const image = await createImageBitmap(new Blob([data]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    // Down the middle of the board, through the frontier, and short of the histogram.
    const { data: pixels } = context.getImageData(image.width / 2, 0, 1, image.height / 2);
    return pixels.filter((red, at) => at % 4 === 0 && red - pixels[at + 2] > 150).length;
  }, bytes.toString('base64'));
  expect(tallestOrange).toBeGreaterThanOrEqual(30);
});
