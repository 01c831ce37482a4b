// Another method beside breadth-first search.
import { caseText } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

const titles = ({ page }) => page.locator('.board-title');
const method = (app, name) => app.inspector.getByRole('radio', { name, exact: true });

async function raceOnEight(app) {
  await app.solve(caseText('eight/sample.in'), /^[udlr]{19}\s$/);
  await app.openTool('Race');
  await method(app, 'A*').check();
  await expect(titles(app).last()).toContainText('A*');
  await expect(app.inspector.getByRole('table')).not.toContainText('…');
}

test('both searches share the seek bar, and each has its figures @journey', async ({
  app,
  page,
}) => {
  await raceOnEight(app);
  await expect(app.inspector.getByRole('row')).toContainText([
    /Breadth first\s*42,497\s*19$/,
    /From both ends\s*1,\d{3}\s*19$/,
    /A\*\s*\d{3}\s*19$/,
  ]);
  await expect(app.inspector).toContainText('from each tile to its own place');
  await expect(page.getByRole('img', { name: /^Map of/ })).toHaveCount(2);
  await app.seek(0);
  await expect(titles(app)).toHaveText(['Breadth first visited 1', 'A* visited 1']);
  await app.button('Last layer').click();
  await expect(titles(app)).toHaveText([
    'Breadth first visited 42,497 · route of 19 steps',
    /^A\* visited \d{3} · route of 19 steps$/,
  ]);
  await expect(app.caption).toContainText('A* found a shortest route');
});

test('a link keeps the method and the layer, and a presentation keeps the race', async ({
  app,
  page,
}) => {
  await raceOnEight(app);
  await app.seek(15);
  const link = await app.link();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(method(app, 'A*')).toBeChecked();
  await expect(app.caption).toContainText('A* has ended after');
  await expect(app.slider).toHaveValue('15');
  await app.button('Present').click();
  await expect(titles(app)).toHaveText(['Breadth first visited 1', 'A* visited 1']);
  await expect(page.getByRole('main')).not.toContainText('19', { useInnerText: true });
});

test("Queue steps through the method's own loop", async ({ app }) => {
  await app.solve('2 3\nA..\n..B\n', /^YES/);
  await app.openTool('Race');
  await method(app, 'A*').check();
  await app.button('Step through its loop').click();
  await expect(app.menu('Method')).toHaveValue('a-star');
  await expect(app.caption).toContainText('Pop state #1: dist 0 plus estimate 3 makes 3');
  await expect(app.inspector.locator('[aria-current=true]')).toContainText('heap.pop()');
  await app.menu('Method').selectOption('dfs');
  await expect(app.caption).toHaveText('State #1 is on top of the stack, with dist 0.');
});

test('it finds a case on which an overshooting estimate gives too long a route', async ({
  app,
}) => {
  await app.solve('2 3\nA..\n..B\n', /^YES/);
  await app.openTool('Race');
  await method(app, 'A*, overshooting').check();
  await app.button('Find a small case that exposes it').click();
  await expect(app.inspector.locator('.chosen .bad')).toBeVisible();
  await app.button('Last layer').click();
  await expect(app.caption).toContainText('but the shortest takes');
});
