// The editor of judge input: a textarea, and CodeMirror from the first long text on.
import { badHeight, oneStep, snakeSample } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

const manyCases = oneStep.repeat(3000);

test('short input is edited, marked and undone with the network gone', async ({
  app,
  page,
  context,
}) => {
  await context.setOffline(true);
  await app.editor.fill('1 6\n@..123');
  await expect(app.output).toHaveText('3');
  await page.keyboard.press('Backspace');
  await expect(app.faultyLine).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.output).toHaveText('3');
  await expect(app.alert).toHaveCount(0);
});

test('the mark of the watched case lies beside its lines', async ({ app, page }) => {
  await app.solve(oneStep.repeat(3), '1 1 1');
  const mark = page.locator('.watched-line');
  const first = await mark.boundingBox();
  await app.cases.getByRole('button', { name: /^Case 2/ }).click();
  await expect
    .poll(async () => (await mark.boundingBox()).y)
    .toBeCloseTo(first.y + first.height, 0);
});

test('the mark of a fault lies on its character', async ({ app, page }) => {
  await app.paste(badHeight);
  const { x, y, height } = await app.faultyCharacter.boundingBox();
  await page.mouse.click(x + 1, y + height / 2);
  await page.keyboard.press('Delete');
  await page.keyboard.press('2');
  await app.expectInput(badHeight.replace('.5.', '.2.'));
});

test('a long paste keeps the focus and the cursor', async ({ app, page }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.editor.press('ControlOrMeta+Home');
  await app.paste(manyCases, app.editor);
  await expect(page.locator('.cm-content')).toBeFocused();
  await page.keyboard.type('1 6\n@..123\n');
  await expect(app.output).toHaveText(`${'1 '.repeat(3000)}3 4 6 -1`);
});

test('long input can still be edited where its editor cannot be fetched', async ({ app, page }) => {
  await page.route(/long-box/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }),
  );
  await app.paste(manyCases + badHeight);
  await expect(app.editor).toHaveValue(manyCases + badHeight);
  await expect(app.editor).toBeEditable();
  await app.editor.fill(snakeSample);
  await expect(app.output).toHaveText('4 6 -1');
});

test('a change of any origin is undone and redone @journey', async ({ app, page }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.solve(oneStep, '1');
  await app.editor.press('ControlOrMeta+End');
  await app.paste('word', app.editor);
  await app.expectInput(`${oneStep}word`);
  for (const [keys, text] of [
    ['z', oneStep],
    ['z', snakeSample],
    ['Shift+Z', oneStep],
  ]) {
    await page.keyboard.press(`ControlOrMeta+${keys}`);
    await app.expectInput(text);
  }
  await expect(app.output).toHaveText('1');
});

test('long text that is dragged in changes the editor, and is undone', async ({ app, page }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.editor.focus();
  await app.editor.evaluate((area, text) => {
    area.setRangeText(text);
    area.dispatchEvent(new InputEvent('input', { inputType: 'insertFromDrop' }));
  }, manyCases);
  await expect(page.locator('.cm-content')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await app.expectInput(snakeSample);
});

test('a paste replaces all of a long text whose editor is on its way', async ({ app, page }) => {
  await page.route(/long-box/, () => {});
  await app.paste(manyCases);
  await app.editor.press('ControlOrMeta+a');
  await app.paste(snakeSample, app.editor);
  await expect(app.editor).toHaveValue(snakeSample);
  await expect(app.editor).toBeEditable();
});

test('a tool stays open where the long editor cannot be fetched', async ({ app, page }) => {
  await page.route(/long-box/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }),
  );
  await app.openTool('Tests');
  await app.paste(manyCases);
  await expect(page.locator('.input-panel textarea')).toHaveValue(manyCases);
  await expect(page.locator('.page')).toHaveAttribute('data-open-tool', 'tests');
});

test('a fault at the end of a long line is scrolled to', async ({ app }) => {
  await app.paste(`[[${'0,'.repeat(300)}`);
  await expect(app.faultyCharacter).toBeEmpty();
  await expect.poll(() => app.editor.evaluate((area) => area.scrollLeft)).toBeGreaterThan(1000);
});

test('Back returns to an input that was emptied, and Forward from it', async ({ app, page }) => {
  await app.solve(snakeSample, '4 6 -1');
  const link = await app.link();
  await app.editor.fill('');
  await app.solve(link, '4 6 -1');
  await page.goBack();
  await app.expectInput('');
  await page.goForward();
  await app.expectInput(snakeSample);
});
