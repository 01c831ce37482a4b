// Checking a program's output, and making tests for it.
import { strFromU8, unzipSync } from 'fflate';
import { deadEnd, oneStep, snakeSample } from '../../support/inputs.js';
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

  await app.menu('For the puzzle').selectOption('snake');
  expect(await app.save('Save as a file')).toEqual(first);

  await page.reload();
  await expect(app.output).toHaveText('Impossible. Impossible. Impossible.');
  await app.openTool('Tests');
  await expect(app.inspector).toContainText('Made 3 cases of Warehouse');
  await app.solve(deadEnd, 'Impossible.');
  await expect(app.button('Save as a file')).toHaveCount(0);
  await app.menu('Kind').selectOption('impossible');
  await app.inspector.getByRole('spinbutton', { name: 'Cases' }).fill('3');
  await app.button('Make tests').click();
  expect((await app.save('Save as a file')).bytes).toEqual(first.bytes);
});

test('a judge that sends one case in a file gets a file for each test', async ({ app }) => {
  await app.solve(oneStep, '1');
  await app.openTool('Tests');
  await app.button('Make tests').click();
  await expect(app.output).toHaveText(/^(-?\d+\s+){10}$/);
  const answers = (await app.output.textContent()).trim().split('\n');
  const { name, bytes } = await app.save('Save a file for each case');
  const files = unzipSync(bytes);
  const [stem] = /^snake-\d{5}(?=\.zip$)/.exec(name);
  expect(Object.keys(files).slice(-2)).toEqual([`${stem}-09.in`, `${stem}-10.in`]);
  await expect(app.inspector).toContainText(`for f in ${stem}-*.in`);

  await app.openTool('Check');
  await check(app, answers[0]);
  await expect(app.inspector).toContainText('Case 1 is right');
  await expect(app.inspector).toContainText('one case in a file');
  await app.drop(
    Object.fromEntries(answers.map((each, at) => [`${at + 1}.out`, each])),
    app.inspector,
  );
  await expect(app.inspector).toContainText('10 of 10 cases right');
  await app.button('Close').click();
  await app.solve(strFromU8(files[`${stem}-10.in`]), answers[9]);
  await check(app, answers[9]);
  await expect(app.inspector).toContainText('One case proves little');
});

test('a lone answer is taken for the first case, or for the one on the board', async ({ app }) => {
  await app.solve(snakeSample, '4 6 -1');
  await check(app, '6');
  await expect(app.inspector).toContainText(/Wrong answer.*taken for case 1/);
  await app.cases.getByRole('button').nth(1).click();
  await expect(app.inspector).toContainText('Case 2 is right');
  await check(app, '4');
  await expect(app.inspector).toContainText('Case 1 is right');
});

test('output belongs to the input that it was given for', async ({ app }) => {
  await app.solve(snakeSample, '4 6 -1');
  await check(app, '6');
  await app.button('Close').click();
  await app.solve(report, '6');
  await app.openTool('Check');
  await expect(app.inspector).toContainText('Wrong answer');
  await app.showExample('Warehouse', "The judge's sample");
  await expect(app.inspector.getByRole('textbox')).toHaveValue('');
  await app.drop({ 'sample.in': snakeSample }, app.editor);
  await expect(app.inspector.getByRole('textbox')).toHaveValue('6');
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

test('Check opens a file of output, and offers to open input that is pasted into it', async ({
  app,
  page,
}) => {
  await app.solve(oneStep, '1');
  await app.openTool('Check');
  const chooser = page.waitForEvent('filechooser');
  await app.button('Open a file of output').click();
  await (
    await chooser
  ).setFiles({ name: 'all.txt', mimeType: 'text/plain', buffer: Buffer.from('1') });
  await expect(app.inspector).toContainText('Accepted');
  await app.paste(snakeSample);
  await app.button('Open it as input').click();
  await expect(app.output).toHaveText('4 6 -1');
});
