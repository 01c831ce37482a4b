// A cell's states.
import { caseText, twoRows } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

test('hovering a cell gives its counts, and opens nothing', async ({ app, page }) => {
  await app.solve(twoRows, '4');
  await app.seek(1);
  await app.onCell('hover', 1, 4);
  await expect(page.getByRole('tooltip')).toHaveText(
    '(1, 4) 1 state 1 new in this layer first reached in layer 1',
  );
  await app.onCell('hover', 1, 1);
  await expect(page.getByRole('tooltip')).toHaveText('(1, 1) no state so far');
  await expect(app.inspector).toBeHidden();
});

test('a cell lists all its states or its frontier, and so does the board', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.seek(4);
  await app.onCell('click', 2, 4);
  await expect(app.inspector).toContainText('(2, 4) holds 2 states');
  await expect(app.states).toHaveText([/^Layer 0\s*body ←←$/, /^Layer 4\s*body ←↑$/]);
  await app.inspector.getByRole('radio', { name: 'Frontier only' }).check();
  await expect(app.inspector).toContainText('(2, 4) holds 1 state of layer 4');
  await expect(app.states).toHaveText([/^Layer 4\s*body ←↑$/]);
  await app.button('Whole frontier').click();
  await app.seek(2);
  await expect(app.inspector).toContainText('Layer 2 holds 2 states');
  await expect(app.states).toHaveText([/^\(1, 5\) · body ←↓$/, /^\(1, 3\) · body →↓$/]);
});

test('millions of states come a page at a time', async ({ app }) => {
  await app.solve(caseText('warehouse/exhaust-6m.in'), 'Impossible.');
  await app.seek(40);
  await app.openTool('Inspect');
  const size = Number(caseText('warehouse/exhaust-6m.layers').trim().split(/\s+/)[40]);
  const total = size.toLocaleString('en');
  await expect(app.inspector).toContainText(`1–24 of ${total}`);
  await expect(app.states).toHaveCount(24);
  await app.button('Next page').click();
  await expect(app.inspector).toContainText(`25–48 of ${total}`);
  await app.inspector.getByRole('slider', { name: 'Page' }).press('End');
  await expect(app.inspector).toContainText(`–${total} of ${total}`);
  await expect(app.states).toHaveCount(size % 24 || 24);
});

test('the keyboard alone picks a cell and a state, and never loses its place', async ({ app }) => {
  await app.solve(twoRows, '4');
  await app.seek(1);
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'Enter']) {
    await app.board.press(key);
  }
  await expect(app.states).toHaveText([/^Layer 1\s*body ↓←$/]);
  await expect(app.board).toBeFocused();
  await app.states.press('Enter');
  await expect(app.inspector.getByRole('heading', { name: /^State on \(1, 4\)/ })).toBeFocused();
  await app.button('Back to the list').press('Enter');
  await expect(app.inspector.getByRole('heading', { name: /holds 1 state/ })).toBeFocused();
  await app.page.keyboard.press('Escape');
  await expect(app.inspector).toBeHidden();
});
