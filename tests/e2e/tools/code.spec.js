import { pathToFileURL } from 'node:url';
import { cpp } from '../../programs/cpp';
import { python } from '../../programs/python';
import { snakeSample } from '../../support/inputs';
import { expect, test } from '../fixtures';

// A compiler takes a while to start on a busy machine.
test.describe.configure({ timeout: 400_000 });
const slowly = { timeout: 200_000 };

const [{ source: walker }] = python;
const maze = '4 5\n2 2\n2 4\n#####\n#.#.#\n#...#\n#####\n';
const editorOf = (app) => app.page.getByRole('textbox', { name: 'Your program' });

async function run(app, source, words) {
  await app.paste(source);
  await expect(editorOf(app)).toContainText(source.split('\n')[0]);
  await app.button('Run').click();
  await expect(app.inspector).toContainText(words, slowly);
}

test('a wrong C++ program leads to its smallest failing input and its line', async ({
  app,
  page,
}) => {
  await app.paste(snakeSample);
  await run(app, cpp[0].source.replace('k < length - 1', 'k < length - 2'), 'cases right');
  await app.button('Find a failing input').click();
  await expect(app.inspector).toContainText('smallest failing input', slowly);
  await expect(app.inspector).toContainText(
    /Line 34 pushed body=.*the head would hit segment 2/,
    slowly,
  );
  await expect(page.locator('.board-title strong')).toHaveText(['By the rules', 'Your program']);
  await expect(page.locator('.marked')).toContainText('q.push({next');

  await app.button('Step through it').click();
  await expect(app.caption).toContainText('Line 34 pushes');
  await app.button('Next pop').click();
  await expect(page.locator('.marked')).toContainText('q.front()');
  await app.openTool('Inspect');
  await expect(app.states.first()).toHaveAccessibleName(/body=.*steps=1/);
  await app.openTool('Race');
  await expect(page.getByText('Your program’s search')).toHaveCount(0);
});

test('a program for an unknown problem plays on its grid, or else on the map', async ({ app }) => {
  await app.paste('2 3 7 apples\n..#\n#..\n1 2 3 4 5\n');
  const reading = 'R, C = map(int, input().split()[:2])\nsy, sx, gy, gx = 0, 0, 1, 2\n';
  await run(
    app,
    walker.replace(/^R, C.*\n.*\n.*\n/m, reading),
    'y is the row and x the column, from 0',
  );
  await expect(app.inspector).toContainText('not judged');
  await expect(app.board).toHaveAccessibleName(/2 rows.*3 columns/);

  await app.paste('12 apples\n');
  const halves =
    'import heapq\nh = [int(input().split()[0])]\nwhile h:\n    n = heapq.heappop(h)\n    if n > 1: heapq.heappush(h, n // 2)';
  await run(app, halves, '4 pushed, 4 popped');
  await expect(app.map).toBeVisible();
  await expect(app.view('Board')).toHaveCount(0);
});

test('a program reaches neither the network nor saved data, and its compiler is fetched once', async ({
  app,
  page,
}) => {
  const fetched = [];
  page.context().on('request', (request) => fetched.push(new URL(request.url()).pathname));
  await run(app, 'import js\nprint(js.fetch)', 'AttributeError');
  const [runner] = page.workers().filter((worker) => worker.url().startsWith('blob:null'));
  const reach = await runner.evaluate((address) => {
    const outcomeOf = (action) => {
      try {
        action();
        return 'allowed';
      } catch {
        return 'refused';
      }
    };
    const request = new globalThis.XMLHttpRequest();
    request.open('GET', address, false);
    return [outcomeOf(() => request.send()), outcomeOf(() => indexedDB.open('statewave'))];
  }, page.url());
  expect(reach).toEqual(['refused', 'refused']);

  await page.reload();
  await run(app, 'print(1 / 0)', 'Line 1: ZeroDivisionError');
  expect(fetched.filter((path) => path.endsWith('pyodide.asm.wasm'))).toHaveLength(1);
});

test('a loop without end can be cancelled', async ({ app }) => {
  await run(app, 'import sys\nwhile True: pass', 'Running…');
  await app.button('Cancel').click();
  await run(app, 'import sys\nsys.exit(3)', 'status 3');
});

test('a program is kept, and a link brings its own without running it or losing that', async ({
  app,
  page,
}) => {
  await app.paste(maze);
  await app.paste(walker);
  await expect(editorOf(app)).toContainText('deque');
  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.keyboard.press('Escape');
  await app.paste('print("mine")');
  await page.reload();
  await app.openTool('My code');
  await expect(editorOf(app)).toHaveText('print("mine")');

  await page.goto(link);
  await expect(app.inspector).toContainText('It has not been run');
  await expect(page.locator('iframe')).toHaveCount(0);
  await app.menu('Earlier programs').selectOption({ index: 1 });
  await expect(editorOf(app)).toHaveText('print("mine")');
});

test('the single file says that it lacks compilers, and shows a pasted trace', async ({
  app,
  page,
}) => {
  await page.goto(pathToFileURL('dist/statewave.html').href);
  await expect(app.output).not.toBeEmpty();
  await app.paste(maze);
  await app.paste(walker);
  await expect(app.inspector).toContainText('has no compilers');
  await expect(app.button('Run')).toBeDisabled();
  await app.paste(
    '@push 3 r=1 c=1\n@pop 5 r=1 c=1\n@push 9 r=2 c=1\n@pop 5 r=2 c=1\n@push 9 r=2 c=2\n',
  );
  await expect(app.inspector).toContainText(
    '3 pushed, 2 popped. r is the row and c the column, from 0',
  );
});

test('where the input fits several problems, a right program is not accused', async ({ app }) => {
  await app.paste('grid = [[1,1,1,1],[2,2,2,2],[1,1,1,1],[2,2,2,2]]');
  await run(app, 'class Solution:\n    def minCost(self, grid):\n        return 3', 'It ran');
  await expect(app.button('Find a failing input')).toBeDisabled();
  await app.inspector.getByRole('button', { name: /Arrows/ }).click();
  await expect(app.inspector).toContainText('Accepted');
});

test('a hunt from the opening example says which problem it tried', async ({ app }) => {
  await app.paste('from collections import deque\nn, m = map(int, input().split())\nprint(n)\n');
  await app.button('Find a failing input').click();
  await expect(app.inspector).toContainText('ValueError', slowly);
  await expect(app.inspector).toContainText('It was tried as Warehouse');
  await expect(app.inspector).not.toContainText('among the recent inputs');
  await expect(app.button('Choose another problem')).toBeVisible();
});
