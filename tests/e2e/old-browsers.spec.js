// The page in the oldest browsers that it supports, as far as a new one can be made to act them,
// and in older ones still.
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test as bare } from '@playwright/test';
import { missingFeatures } from '../../scripts/browsers.mjs';
import { snakeSample, twoRows } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

/** Runs in the page, and in each of its workers. */
function takeAway(features) {
  const owners = { Window: globalThis, TypedArray: Object.getPrototypeOf(Int8Array) };
  for (const { owner, member } of features) {
    const holder = owners[owner] ?? globalThis[owner];
    const places = member ? [holder, holder?.prototype] : [globalThis];
    for (const place of places) if (place) Reflect.deleteProperty(place, member ?? owner);
  }

  // An older canvas ignores a colour that it cannot read.
  for (const context of ['CanvasRenderingContext2D', 'OffscreenCanvasRenderingContext2D']) {
    for (const style of globalThis[context] ? ['fillStyle', 'strokeStyle'] : []) {
      const { prototype } = globalThis[context];
      const { get, set } = Object.getOwnPropertyDescriptor(prototype, style);
      Object.defineProperty(prototype, style, {
        get,
        set(colour) {
          if (typeof colour !== 'string' || /^(#|rgb|hsl|\w+$)/.test(colour))
            set.call(this, colour);
        },
      });
    }
  }

  // A worker's script is a blob.
  const again = `(${takeAway})(${JSON.stringify(features)});`;
  globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type?.includes('javascript') ? [again, ...parts] : parts, options);
    }
  };
}

test.describe('without the newer features', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(`(${takeAway})(${JSON.stringify(missingFeatures())})`),
  );

  test('they are gone from the page and from its worker', async ({ app, page }) => {
    await app.solve(twoRows, '4');
    for (const scope of [page, page.workers().at(-1)]) {
      const types = await scope.evaluate(() => [
        typeof [].toSorted,
        typeof navigator.userActivation,
      ]);
      expect(types).toEqual(['undefined', 'undefined']);
    }
  });

  test('heat is drawn, saved, shared and presented', async ({ app, page }) => {
    await app.solve(twoRows, '4');
    await app.seek(3);
    await app.expectHeat(
      [3, 2].map((col) => [1, col]),
      ['visited', 'frontier'],
    );
    await app.button('Export').click();
    expect((await app.save('Animation (GIF)')).name).toMatch(/\.gif$/);
    await page.keyboard.press('Escape');
    const link = await app.link();
    await page.goto('about:blank');
    await page.goto(link);
    await expect(app.slider).toHaveValue('3');
    await app.button('Present').click();
    await expect(app.button('End the presentation')).toBeVisible();
  });

  test('the editor and every tool work', async ({ app, page }) => {
    await app.editor.fill(snakeSample);
    await expect(app.output).toHaveText('4 6 -1');
    await app.selectState(1, 3);
    for (const name of [
      'Queue',
      'Race',
      'Try it',
      'Edit',
      'What if',
      'My code',
      'Tests',
      'Check',
    ]) {
      await app.openTool(name);
    }
    await app.paste('4\n7\n-1\n');
    await expect(app.inspector).toContainText('Wrong answer');
    await app.menu('Language').selectOption('zh-Hans');
    await expect(page.getByText('状态').first()).toBeAttached();
  });
});

// CSS cannot be taken away from a browser, and a library's own is not linted.
bare('the built page holds no CSS that they lack, and no nested rule', () => {
  const files = readdirSync('dist/web/assets').filter((name) => /\.(css|js)$/.test(name));
  expect(files.length).toBeGreaterThan(2);
  for (const name of files) {
    const text = readFileSync(`dist/web/assets/${name}`, 'utf8');
    expect(text.match(/:has\(|color-mix\(|light-dark\(/g), name).toBeNull();
    if (name.endsWith('.css')) expect(text.match(/[{};]\s*&/g), name).toBeNull();
  }
});

const notice = (page) =>
  page.getByRole('heading', { name: 'Statewave cannot run in this browser' });

test('a supported browser is shown no notice @journey', async ({ app, page }) => {
  await expect(app.board).toBeVisible();
  await expect(notice(page)).toBeHidden();
});

const singleFile = pathToFileURL('dist/statewave.html').href;

for (const [lack, script, address] of [
  ['WebAssembly', 'delete window.WebAssembly', './'],
  ['SIMD', 'WebAssembly.validate = () => false', './'],
  ['OffscreenCanvas', 'delete window.OffscreenCanvasRenderingContext2D', singleFile],
]) {
  bare(`a browser without ${lack} is told what it needs`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto(address);
    await expect(notice(page)).toBeInViewport();
    await expect(page.getByText('at least Chrome 109')).toBeVisible();
    await expect(page.getByText('无法在此浏览器中运行')).toBeVisible();
    await expect(page.getByRole('main')).toBeHidden();
  });
}

bare.describe('with scripts turned off', () => {
  bare.use({ javaScriptEnabled: false });

  bare('the notice shows too', async ({ page }) => {
    await page.goto('./');
    await expect(notice(page)).toBeVisible();
  });
});
