// Every puzzle, pasted with none named, watched to its end and opened up.
import { caseText } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

// The last layer of each sample's first case, and a cell that its first layer reaches.
const puzzles = [
  { name: 'Labyrinth', output: /^YES\s9\s[URDL]{9}\s$/, steps: 9, reaches: [2, 2], field: 'cell' },
  { name: 'Bloxorz', output: '10', steps: 10, reaches: [2, 2], field: 'pose' },
  { name: 'Escape', output: '16 -1', steps: 16, reaches: [2, 1], field: 'keys' },
  { name: 'Snake', output: '4 6 -1', steps: 4, reaches: [1, 3], field: 'links' },
  { name: 'Holedox', output: 'Case 1: 9 Case 2: -1', steps: 9, reaches: [5, 1], field: 'links' },
  { name: 'Warehouse', output: '18', steps: 18, reaches: [4, 3], field: 'fallen' },
  { name: 'Eight', output: /^[udlr]{19}\s$/, steps: 19, reaches: [1, 3], field: 'tiles' },
];

for (const { name, output, steps, reaches, field } of puzzles) {
  const opensOn = { Bloxorz: 'Floors', Escape: 'Floors', Eight: 'Map' }[name] ?? 'Board';
  const sample = caseText(`${name.toLowerCase()}/sample.in`);

  test(`${name} is detected, answered and painted @journey`, async ({ app }) => {
    await app.solve(sample, output);
    await expect(app.puzzle).toHaveText(new RegExp(`^${name} .* detected `));
    await expect(app.view(opensOn)).toBeChecked();
    await app.showView('Board');
    await app.seek(0);
    await app.expectHeat([reaches], ['unreached']);
    await app.button('Next layer').click();
    await app.expectHeat([reaches], ['frontier']);
    await app.slider.fill(String(steps - 2));
    await app.button('Play').click();
    await expect(app.caption).toContainText(`takes ${steps} steps`);
  });

  test(`${name} has every tool`, async ({ app }) => {
    await app.solve(sample, output);
    await app.showView('Board');
    await app.selectState(...reaches);
    await app.inspector.getByRole('radio', { name: 'Encoding' }).check();
    await expect(app.inspector.getByRole('group', { name: field })).toBeVisible();
    await app.openTool('Queue');
    await expect(app.caption).toContainText('Pop state');
    await app.openTool('Race');
    const race = app.inspector.getByRole('row', { name: /^A\* \d/ });
    await expect(race.getByRole('cell').last()).toHaveText(String(steps));
    await app.openTool('Try it');
    await expect(app.inspector).toContainText(`${steps} steps to go at best`);
    await app.openTool('Edit');
    await expect(app.inspector.getByRole('button', { pressed: true })).toBeVisible();
    await app.openTool('What if');
    await app.menu('Mistake').selectOption('no-visited');
    await expect(app.inspector).toContainText(/The same answer|Stopped after/);
    await app.openTool('Tests');
    await app.button('Make tests').click();
    await expect(app.inspector).toContainText(/Made \d+ case/);
    await expect(app.board).toHaveAccessibleName(new RegExp(name));
  });
}

test('a route that is too late is shown, and editing the limit lets it in', async ({ app }) => {
  await app.solve('2 3 2\n@.^\n...\n', '-1');
  await expect(app.cases).toContainText('too late');
  await expect(app.caption).toContainText('takes 2 steps, which is too late');
  await app.openTool('Edit');
  await app.inspector.getByRole('spinbutton', { name: /Limit/ }).fill('3');
  await app.page.keyboard.press('Tab');
  await expect(app.output).toHaveText('2');
});

test('editing Eight trades two tiles', async ({ app }) => {
  await app.solve('1 2 3 4 5 6 7 x 8', 'r');
  await app.openTool('Edit');
  await app.button('tile 2').click();
  await app.onCell('click', 1, 1);
  await expect(app.output).toHaveText('unsolvable');
});
