// A state's key, the classic solution's way with it, and what it costs.
import { deadEnd, oneBridge, twoRows } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

const field = (app, name) => app.inspector.getByRole('group', { name, exact: true });
const row = (app, name) => app.inspector.getByRole('row', { name });

async function showKey(app, text, output, cell) {
  await app.solve(text, output);
  await app.selectState(...cell);
  await app.inspector.getByRole('radio', { name: 'Encoding' }).check();
}

test("two bits of a snake's key light one link, by pointer or by keyboard", async ({ app }) => {
  // The head has gone up: its link points down, and the next one left.
  await showKey(app, twoRows, '4', [1, 4]);
  await expect(field(app, 'cell')).toContainText(/4 bits.*0x3.*0011/);
  await expect(field(app, 'links')).toContainText(/4 bits.*0xe.*1110/);
  await expect(app.inspector).toContainText('dis[0][3][14]');
  const body = [
    [1, 4],
    [2, 4],
    [2, 3],
  ];
  await field(app, 'links').getByText('10', { exact: true }).hover();
  await expect(field(app, 'links')).toContainText('From segment 1 to segment 2 is down.');
  await app.expectFrames(body, ['orange', 'orange', 'none']);
  await field(app, 'links').press('ArrowLeft');
  await app.expectFrames(body, ['none', 'orange', 'orange']);
});

test("a warehouse's state is shown as the classic string, hash and bucket", async ({ app }) => {
  await showKey(app, deadEnd, 'Impossible.', [2, 1]);
  const board = '..11..1..';
  const step = (hash, mark) => (Math.imul(hash, 131) + mark.charCodeAt(0)) & 0x7fffffff;
  const hash = Array.from(board).reduce(step, 0);
  await expect(app.inspector.locator('.snippet')).toContainText([
    board,
    String(hash),
    `h % 100003 = ${hash % 100003}`,
  ]);
  await expect(app.inspector).toContainText('with the walker elsewhere (1 state)');
  await expect(app.inspector).toContainText('the strings must still be compared');
});

test("each way of storing is weighed against the judge's limit", async ({ app }) => {
  await showKey(app, oneBridge, '3', [1, 1]);
  await expect(row(app, 'Possible codes')).toContainText('68,719,476,736');
  await expect(row(app, "The judge's limit")).toContainText('64 MB');
  await expect(row(app, 'int array')).toContainText(/256 GB\s*too big/);
  await expect(row(app, 'bitset')).toContainText(/8 GB\s*too big/);
  await expect(row(app, 'hash set')).toContainText('fits');
  await expect(row(app, 'board strings')).toContainText('fits');
});
