// The list of cases and the judge's output.
import { oneStep, snakeSample } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

test('lists each case with its answer, and shows the one chosen @journey', async ({ app }) => {
  await app.paste(snakeSample);
  const rows = app.cases.getByRole('button');
  await expect(rows).toHaveText([/Case 1 4 steps 20 states/, /Case 2 6 steps/, /Case 3 no way/]);
  await rows.nth(2).click();
  await expect(rows.nth(2)).toHaveAttribute('aria-current', 'true');
  await expect(app.board).toHaveAccessibleName(/3 rows by 2 columns/);
  await expect(app.caption).toContainText('none is the goal');
});

test('copies the output exactly', async ({ app, page }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.button('Copy').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('4\n6\n-1\n');
});

test('says which cases match the expected output', async ({ app }) => {
  await app.paste(`Sample Input\n${snakeSample}Sample Output\n4\n7\n-1\n`);
  await expect(app.cases).toContainText('2 of 3 as expected');
  await expect(app.cases.getByRole('button').nth(1)).toContainText('expected 7');
  await expect(app.cases.getByRole('img', { name: 'matches the expected output' })).toHaveCount(2);
});

test('answers 10,000 cases, down to the last', async ({ app, page }) => {
  await app.paste(`${oneStep.repeat(9999)}1 5\n@.123\n`);
  await expect(app.output).toContainText('1 1 1');
  await app.cases.getByRole('button').first().hover();
  await page.mouse.wheel(0, 1e6);
  await app.cases.getByRole('button', { name: /^Case 10,?000 2 steps/ }).click();
  await expect(app.board).toHaveAccessibleName(/1 row by 5 columns/);
});
