// Heavy cases on further workers.
import { pathToFileURL } from 'node:url';
import { caseText, hugeWarehouse, snakeSample, warehouseSample } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

const heavy = caseText('warehouse/exhaust-6m.in') + warehouseSample;
const answers = (count) => 'Impossible. 18 '.repeat(count).trim();

const withCores = (page, value) =>
  page.evaluate(
    (value) => void Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
    value,
  );

for (const [name, address] of [
  ['hosted', './'],
  ['single-file', pathToFileURL('dist/statewave.html').href],
]) {
  test(`offline, the ${name} page answers other cases during a huge search`, async ({
    app,
    page,
    context,
  }) => {
    await page.goto(address);
    await expect(app.editor).toBeVisible();
    await expect(app.output).not.toBeEmpty();
    await context.setOffline(true);
    await withCores(page, 2);
    await app.paste(hugeWarehouse + warehouseSample);
    await expect(app.cases.getByRole('button').nth(1)).toContainText('18');
    await expect(app.output).toBeEmpty();
  });
}

test('new input ends the helpers', async ({ app, page }) => {
  await withCores(page, 4);
  await app.paste(hugeWarehouse.repeat(4));
  await expect.poll(() => page.workers().length).toBeGreaterThanOrEqual(4);
  await app.solve(snakeSample, '4 6 -1');
  await expect.poll(() => page.workers().length).toBe(1);
});

test('the cases of a helper that dies are answered all the same', async ({ app, page }) => {
  await withCores(page, 2);
  // Only a helper is ever asked to answer no cases, and it then gets one.
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    const helpers = new Set();
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (helpers.has(this)) message.path = window.sabotage = ['on purpose'];
      if (message?.path?.[0] === 'answer' && !message.argumentList[0].value.length)
        helpers.add(this);
      postMessage.call(this, message, ...rest);
    };
    console.error = () => {};
  });
  await app.solve(heavy.repeat(4), answers(4));
  expect(await page.evaluate(() => window.sabotage)).toBeDefined();
  await expect(app.alert).toHaveCount(0);
});
