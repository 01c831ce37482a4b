import { beforeEach, expect, test } from 'vitest';
import { Camera } from '../../../web/model/camera';
import { cellAt } from '../../../paint/viewport';

const size = { rows: 500, cols: 500 };
let camera;
beforeEach(() => {
  camera = new Camera();
  camera.room = { width: 600, height: 600 };
  camera.lookAt(size);
});
const under = (x, y) => cellAt(size, camera.viewport, x, y);

test('zooms about a point', () => {
  const before = under(200, 400);
  camera.zoomAbout(8, 200, 400);
  expect(under(200, 400)).toEqual(before);
  expect(camera.viewport.cell).toBeGreaterThan(8);
});

test('never pans off the board, or zooms out past the whole of it', () => {
  camera.zoom(8);
  camera.pan(1e6, -1e6);
  // The numbers of the rows and columns have a margin of 28 pixels.
  expect([under(29, 571), under(29, 0).col]).toEqual([{ row: 499, col: 0 }, 0]);
  camera.zoom(1 / 100);
  expect(camera.framing.value).toBeUndefined();
});

test('keeps a followed cell in view as it zooms', () => {
  camera.follow({ row: 40, col: 450 });
  camera.zoom(16);
  expect(under(450, 150)).toEqual({ row: 40, col: 450 });
});

test('keeps its framing only for a board of the same size, and has none for a small one', () => {
  camera.zoom(4);
  camera.lookAt({ ...size });
  expect(camera.framing.value).toBeDefined();
  camera.lookAt({ rows: 8, cols: 8 });
  camera.zoom(4);
  expect(camera.framing.value).toBeUndefined();
});
