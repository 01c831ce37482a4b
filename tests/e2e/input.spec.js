// The ways in which input arrives, and stays.
import { caseText, oneStep, snakeSample } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

test('opens on an example, which plays @journey', async ({ app, page }) => {
  await expect(app.board).toHaveAccessibleName(/^Board of Warehouse/);
  await expect(page.getByText('Rules of Warehouse')).toBeVisible();
  await expect(page.getByRole('link', { name: 'POJ 2946' })).toBeVisible();
  await expect.poll(() => app.layer()).toBeGreaterThan(2);
});

test('a paste on the page is detected, answered and played @journey', async ({ app }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.expectInputToHold('432#.');
  await expect(app.puzzle).toHaveText('Snake Codeforces 225D · detected Pick an example');
  await expect(app.slider).toHaveValue('4');
});

test('a paste in the editor replaces the example, and the next adds to it', async ({ app }) => {
  await app.editor.click();
  await app.paste(oneStep, app.editor);
  await expect(app.output).toHaveText('1');
  await app.editor.press('ControlOrMeta+End');
  await app.paste(snakeSample, app.editor);
  await expect(app.output).toHaveText('1 4 6 -1');
});

test('typing solves again, and its keys are not shortcuts @journey', async ({ app }) => {
  await app.editor.fill('');
  await app.editor.pressSequentially('1 6\n@..123');
  await expect(app.output).toHaveText('3');
  await expect(app.slider).toHaveValue('3');
});

test('a case after an output is answered, and a damaged one is pointed at', async ({ app }) => {
  await app.solve(`${oneStep}Output\n1\n1 5\n@.123\nOutput\n2\n1 5\n@.12\n`, '1 2');
  await expect(app.alert).toContainText('Line 9, column 1: this was passed over');
});

test('a file can be opened', async ({ app }) => {
  await app.openFile('case.in', Buffer.from(caseText('as-pasted/warehouse-crlf-bom.in')));
  await expect(app.output).toHaveText(caseText('as-pasted/warehouse-crlf-bom.out'));
});

test('a file dropped on the editor replaces its text', async ({ app }) => {
  await app.openTool('Check');
  await app.drop({ 'case.in': snakeSample }, app.editor);
  await expect(app.output).toHaveText('4 6 -1');
});

test('a row pasted over a selected row of an example replaces it, on that case', async ({
  app,
}) => {
  await app.showExample('Snake', 'Open field');
  await expect(app.output).toHaveText('20');
  await app.selectInInput((await app.inputText()).split('\n')[15]);
  await app.paste('@..............', app.editor);
  await expect(app.output).toHaveText('22');
  await app.expectInputToHold('@..............');
  await app.expectInputToHold('987654321');

  await app.showExample('Snake', "The judge's three samples");
  await expect(app.output).toHaveText('4 6 -1');
  await app.selectInInput('..@.');
  await app.paste('...@\n\n\n\n\n\n', app.editor);
  await expect(app.output).toHaveText('4 7 -1');
  await expect(app.cases.getByRole('button').nth(1)).toHaveAttribute('aria-current', 'true');
});
