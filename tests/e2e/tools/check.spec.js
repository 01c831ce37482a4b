// Checking a program's output, and making tests for it.
import { deadEnd, snakeSample } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

const report = `Test: #2, time: 30 ms., memory: 0 KB, exit code: 0, checker exit code: 1, verdict: WRONG_ANSWER
Input
4 4\n#78#\n.612\n.543\n..@.
Output
-1
Answer
6
Checker Log
wrong answer expected 6, found -1`;

async function check(app, output) {
  if (!(await app.inspector.isVisible())) await app.openTool('Check');
  await app.inspector.getByRole('textbox', { name: "Your program's output" }).fill(output);
}

test('a wrong answer leads to its mistake, at work on that case @journey', async ({ app }) => {
  await app.solve(snakeSample, '4 6 -1');
  await check(app, '4 \r\n6\r\n-1');
  await expect(app.inspector).toContainText('Accepted');
  await check(app, '4\n-1\n-1\n');
  await expect(app.inspector).toContainText('2 of 3 cases right');
  await expect(app.inspector).toContainText('a lead, not a proof');
  await app.button("The tail's cell blocks").click();
  await expect(app.inspector).toContainText('It prints “-1” instead of “6”');
});

test('slips of form are named, and output stays text', async ({ app }) => {
  await app.solve(deadEnd + deadEnd, 'Impossible. Impossible.');
  await check(app, 'Impossible');
  await expect(app.inspector).toContainText('the full stop at its end is missing');
  await expect(app.inspector).toContainText('1 of 2 cases got no answer');
  await check(app, '<b>bold</b>');
  await expect(app.inspector.locator('code').first()).toHaveText('<b>bold</b>');
});

test('any shortest route is accepted, and an illegal one is not', async ({ app }) => {
  await app.solve('2 2\nA.\n.B\n', 'YES 2 RD');
  await check(app, 'YES\n2\nDR');
  await expect(app.inspector).toContainText('Accepted');
  await check(app, 'YES\n2\nDD');
  await expect(app.inspector).toContainText('move 2 of the route (D) is not allowed');
  await check(app, 'YES\n2');
  await expect(app.inspector).toContainText('the judge wants the route too');
});

test('a Codeforces report can be pasted on the page or into the tool', async ({ app }) => {
  await app.solve(report, '6');
  await app.button('Check the output in this report').click();
  await expect(app.button("The tail's cell blocks")).toBeVisible();
  await app.button('Close').click();
  await app.solve(snakeSample, '4 6 -1');
  await check(app, report);
  await expect(app.output).toHaveText('6');
  await expect(app.button("The tail's cell blocks")).toBeVisible();
});

test('tests are made to order, and a seed gives the same again', async ({ app, page }) => {
  await app.openTool('Tests');
  await app.menu('Kind').selectOption('impossible');
  await app.inspector.getByRole('spinbutton', { name: 'Cases' }).fill('3');
  await app.button('Make tests').click();
  await expect(app.output).toHaveText('Impossible. Impossible. Impossible.');
  const first = await app.save('Save as a file');
  expect(first.name).toBe('warehouse.in');

  await page.reload();
  await app.openTool('Tests');
  await app.menu('Kind').selectOption('impossible');
  await app.inspector.getByRole('spinbutton', { name: 'Cases' }).fill('3');
  await app.button('Make tests').click();
  expect((await app.save('Save as a file')).bytes).toEqual(first.bytes);
});

test('a long climb shows its best so far, and can be cancelled', async ({ app }) => {
  await app.openTool('Tests');
  await app.menu('Kind').selectOption('heavy');
  await app.inspector.getByRole('spinbutton', { name: 'Seconds' }).fill('600');
  await app.button('Make tests').click();
  await expect(app.inspector).toContainText('best so far');
  await app.button('Cancel').click();
  await expect(app.button('Make tests')).toBeVisible();
  await expect(app.output).toHaveText('34');
});

test('a paste on the page goes to the open tool, and the input stays', async ({ app }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.openTool('Check');
  await app.paste('visited 12 cells\n4\n6\n-1\n');
  await expect(app.inspector).toContainText('3 of 3 cases right');
  await expect(app.inspector).toContainText('1 line too many');
  await app.expectInput(snakeSample);
});
