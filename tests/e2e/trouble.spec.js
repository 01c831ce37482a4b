// Bad input, large searches and a failing worker.
import {
  badHeight,
  caseText,
  hugeWarehouse,
  notUtf8,
  oneStep,
  sixteenMegabytes,
  snakeSample,
  warehouseSample,
} from '../support/inputs.js';
import { expect, test } from './fixtures.js';

test('bad input is placed and marked, and the cases before it are answered', async ({ app }) => {
  await app.solve(warehouseSample + badHeight, '18');
  await expect(app.alert).toContainText('Line 10, column 2: 5 is not a crate height (2, 3 or 4)');
  await expect(app.faultyLine).toHaveText('.5.');
  await expect(app.faultyCharacter).toHaveText('5');
  await app.solve(oneStep, '1');
  await expect(app.alert).toHaveCount(0);
  await expect(app.faultyLine).toHaveCount(0);
});

const farFaults = [
  ['page', 'short', 90],
  ['editor', 'short', 90],
  ['page', 'long', 900],
  ['editor', 'long', 900],
];
for (const [where, length, cases] of farFaults) {
  test(`an error far down a ${length} paste on the ${where} is scrolled to`, async ({ app }) => {
    if (where === 'editor') await app.editor.click();
    const text = warehouseSample.repeat(cases) + badHeight + warehouseSample.repeat(100);
    await app.paste(text, where === 'editor' ? app.editor : undefined);
    const fault = app.faultyCharacter;
    await expect(fault).toBeInViewport();
    await app.cases.getByRole('button').nth(1).click();
    await expect(fault).not.toBeInViewport();
    await app.alert.click();
    await expect(fault).toBeInViewport();
    await app.page.keyboard.press('Delete');
    await app.page.keyboard.press('2');
    await expect(app.alert).toHaveCount(0);
  });
}

test('an error far along a row is scrolled to', async ({ app }) => {
  await app.paste(`1 900\nA${'.'.repeat(700)}?${'.'.repeat(197)}B\n`);
  await expect(app.faultyCharacter).toBeInViewport();
});

test('with the network gone, a fresh worker still starts', async ({ app, page, context }) => {
  await context.setOffline(true);
  const [first] = page.workers();
  for (let round = 0; round < 2; round++) {
    await app.solve(caseText('warehouse/exhaust-6m.in'), 'Impossible.');
    await app.solve(warehouseSample, '18');
  }
  expect(page.workers()).not.toContain(first);
  await expect(app.alert).toHaveCount(0);
});

test('a file that is not UTF-8 is told so, and the input stays', async ({ app }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.openFile('notepad.txt', notUtf8);
  await expect(app.alert).toContainText(/notepad\.txt.*not UTF-8/);
  await app.expectInputToHold('432#.');
});

test('input over the limits is refused', async ({ app }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.paste(oneStep.padEnd(sixteenMegabytes + 1), app.editor);
  await expect(app.alert).toContainText('over the limit of 16 MB');
  await app.expectInputToHold('432#.');
  await app.paste(oneStep.repeat(10_001));
  await expect(app.alert).toContainText('over the limit of 10,000 cases');
  await expect(app.output).toBeEmpty();
});

test('a search stops at the memory budget and keeps its layers', async ({ app, page }) => {
  await app.button('Settings').click();
  await page.getByLabel('Memory budget (MB)').fill('2');
  await app.button('Close').click();
  await app.paste(hugeWarehouse);
  await expect(app.cases).toContainText('out of memory');
  await app.button('Last layer').click();
  await expect(app.caption).toContainText('memory budget of 2 MB');
  await expect(app.output).toBeEmpty();
  expect(await app.layer()).toBeGreaterThan(5);
});

test('new input cancels a huge search', async ({ app, page }) => {
  await app.showExample('Warehouse', '62 million states');
  const progress = page.getByText(/^Searching: [\d,]+ states so far/);
  await expect(progress).toBeVisible();
  await app.solve(snakeSample, '4 6 -1');
  await expect(progress).toHaveCount(0);
  await expect(app.slider).toHaveAttribute('max', '4');
  await expect.poll(() => page.workers().length).toBe(1);
});

test('a dead worker gives a message, and a fresh one goes on', async ({ app, page }) => {
  await app.solve(snakeSample, '4 6 -1');
  const worker = page.workers().at(-1);
  await worker.evaluate(() => {
    setTimeout(() => {
      throw new Error('A crash on purpose');
    }, 50);
  });
  await expect(app.alert).toContainText('The solver stopped unexpectedly');
  await expect(app.output).toBeEmpty();
  await expect(app.board).toHaveCount(0);
  await app.button('Search again').click();
  await expect(app.alert).toHaveCount(0);
  await app.solve(warehouseSample, '18');
  expect(page.workers()).not.toContain(worker);
});
