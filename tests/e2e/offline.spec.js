// The built page away from its own server: under a sub-path, and as one file.
import { pathToFileURL } from 'node:url';
import { test } from '@playwright/test';
import sirv from 'sirv';
import { badHeight, snakeSample } from '../support/inputs.js';
import { expect, Statewave } from './fixtures.js';
import { withHost } from './host.js';

/** Uses the parts that are loaded late too, and returns every address that was asked for. */
async function useEverything(page, address) {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const app = new Statewave(page);
  await page.goto(address);
  await expect(app.output).toHaveText('34');
  await app.solve(snakeSample, '4 6 -1');
  await app.selectState(1, 3);
  expect(await app.link()).toContain('#v=1');
  await app.button('Close').click();
  await app.button('The rules in C++').click();
  await expect(page.getByRole('dialog')).toContainText('class Snake');
  await page.keyboard.press('Escape');
  await app.menu('Language').selectOption('zh-Hans');
  await expect(page.getByText('状态').first()).toBeAttached();
  return requests.filter((url) => !/^(data|blob):/.test(url));
}

test('works from a sub-path of a static host, and asks for nothing outside it', async ({
  page,
}) => {
  await withHost(sirv('dist'), async (host) => {
    const requests = await useEverything(page, `${host}web/`);
    expect(requests.filter((url) => !url.startsWith(`${host}web/`))).toEqual([]);
  });
});

const singleFile = pathToFileURL('dist/statewave.html').href;

test('one file works from the disk, and asks for nothing else @journey', async ({ page }) => {
  const requests = await useEverything(page, singleFile);
  expect(requests.filter((url) => url !== singleFile)).toEqual([]);
});

for (const [name, address] of Object.entries({ hosted: './', 'single-file': singleFile })) {
  test(`the ${name} page's policy stops a script that gets into it`, async ({ page }) => {
    await page.goto(address);
    const outcome = await page.evaluate(
      () =>
        new Promise((resolve) => {
          window.ran = resolve;
          document.addEventListener('securitypolicyviolation', () => resolve('stopped'));
          const script = Object.assign(document.createElement('script'), { text: 'ran("ran")' });
          document.body.append(script);
        }),
    );
    expect(outcome).toBe('stopped');
  });
}

test('a download that fails is told, and the engine is fetched again on request', async ({
  page,
}) => {
  const app = new Statewave(page);
  await page.route(/\.wasm$/, (route) => route.abort());
  await page.goto('./');
  await expect(app.alert).toContainText('The solver stopped');
  await page.unrouteAll();
  await app.button('Search again').click();
  await expect(app.output).toHaveText('34');
  await page.route(/tool-body/, (route) => route.abort());
  await app.button('Inspect').click();
  await expect(app.alert).toContainText('Part of the page could not be loaded');
  await app.paste(badHeight);
  await expect(app.alert).toContainText(['5 is not a crate height', 'could not be loaded']);
});
