// One problem of each kind that goes beyond a walk on a map, from its input to its tools.
import { expect, expectPixels, test } from './fixtures';

const checkOutput = async (app, output) => {
  await app.openTool('Check');
  await app.page.getByRole('textbox', { name: "Your program's output" }).fill(output);
};

test('waves from many starts meet, and the answer is a table', async ({ app }) => {
  await app.solve('mat = [[0,1,1,1,0]]', /\[\[0,1,2,1,0]]/);
  await app.seek(1);
  await app.expectHeat(
    [
      [1, 2],
      [1, 3],
      [1, 4],
    ],
    ['frontier', 'unreached', 'frontier'],
  );
});

test('a case with no start has its answer, and says why nothing moves', async ({ app }) => {
  await app.solve('grid = [[2,1]]', '1');
  await app.paste('grid = [[1]]');
  await app.find('Rotting Oranges');
  await app.page.keyboard.press('Enter');
  await expect(app.output).toHaveText(/-1/);
  await expect(app.caption).toHaveText(/no start/);
});

test('fire spreads in red, and a detour runs into it', async ({ app }) => {
  await app.solve('1\n3 7\n#######\n#F.J...\n#######', '4');
  await app.seek(1);
  const isRed = async (col) => {
    const [red, green] = await app.colourAt(2, col, [0.1, 0.5]);
    return red - green > 120;
  };
  await expect.poll(() => Promise.all([isRed(3), isRed(6)])).toEqual([true, false]);
  await app.openTool('Try it');
  await app.page.keyboard.press('ArrowLeft');
  await expect(app.caption).toHaveText('Left is refused: that cell is unsafe from step 1 on.');
});

test('each number of removals left has a floor', async ({ app }) => {
  await app.solve('grid = [[0,1,0],[1,1,0]], k = 1', '3');
  await app.button('Last layer').click();
  const floors = app.page.getByRole('list', { name: 'Floors' }).getByRole('listitem');
  await expect(floors).toHaveText([/^1 left to break/, /^0 left to break/]);
});

test('a free move goes to the front of the deque, and a turn to its back', async ({ app }) => {
  await app.solve('grid = [[3,3],[1,2]]', '0');
  await app.button('First layer').click();
  await app.openTool('Queue');
  await expect(app.caption).toHaveText(/^Pop state #1 and settle it/);
  for (let step = 0; step < 4; step++) await app.button('Step').click();
  await expect(app.caption).toHaveText(/^Right costs 1.*at the back\.$/);
  for (let step = 0; step < 2; step++) await app.button('Step').click();
  await expect(app.caption).toHaveText(/^Down costs 0.*at the front\.$/);
  await expect(app.states).toHaveText([/State #3dist 0/, /State #2dist 1/]);
});

test('settling a corner when it is pushed costs the answer', async ({ app }) => {
  await app.showExample('Circuit Repair', 'Three turns');
  await expect(app.output).toHaveText('3');
  await app.openTool('What if');
  await expect(app.inspector.getByRole('status')).toHaveText(/It prints “5” instead of “3”/);
  await expect(app.caption).toHaveText(/keeps a worse way that came first/);
});

test('ghosts move at once, and a link keeps such a route', async ({ app }) => {
  await app.solve('5 5 2\n#####\n#A#B#\n#   #\n#b#a#\n#####\n0 0 0', '7');
  await app.openTool('Try it');
  await app.button('a↑ b↑').click();
  await expect(app.inspector.getByRole('status')).toHaveText(/6 steps to go/);
  await app.button('Try it').click();
  await app.button('Follow the route, state by state').click();
  await app.button('Next move').click();
  await app.page.goto(await app.link());
  await expect(app.inspector).toContainText('Move 1 of 7');
});

test('a number jumps along its line', async ({ app }) => {
  await app.solve('5 17', '4');
  await app.openTool('Try it');
  for (const sign of ['−1', '×2', '×2', '+1']) await app.button(sign).click();
  await expect(app.inspector.getByRole('status')).toHaveText(/You reached the goal in 4 steps/);
});

test('any shortest list of pourings is right', async ({ app }) => {
  await app.solve('1 1 1', /FILL\(1\)/);
  await checkOutput(app, '1\nFILL(2)\n');
  await expect(app.inspector.getByRole('status')).toHaveText(/Accepted/);
});

test('tiles of another shape open on the map', async ({ app }) => {
  await app.solve('board = [[4,1,2],[5,0,3]]', '5');
  await expect(app.page.getByRole('img', { name: /^Map/ })).toBeVisible();
});

test("a small graph's nodes are picked by name, and a route off its links is wrong", async ({
  app,
}) => {
  await app.showExample('Message Route', "The judge's sample");
  await expect(app.output).toHaveText('3 1 4 5');
  await app.button('Last layer').click();
  await app.board.focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await app.page.keyboard.press(key);
  await expect(app.states).toHaveAccessibleName('State 2, layer 1');
  await checkOutput(app, '3\n1 2 5\n');
  await expect(app.inspector).toContainText('move 2 of the route (5) is not allowed');
});

test('rules that never end stop at the limit, and say so', async ({ app }) => {
  await app.solve('ab zz\na aa\nzz z', /NO ANSWER!/);
  await app.button('Last layer').click();
  await expect(app.caption).toHaveText(/own limit of 10 steps, after 11 states/);
});

test("any grid's digits can be costs", async ({ app }) => {
  await app.solve('S.9.\n.29.\n.2.T', '5');
  await app.button('Change').click();
  await app.page.getByRole('checkbox', { name: 'Digits are costs' }).check();
  await expect(app.cases).toContainText('cost 6');
});

test('a number line is drawn on a narrow screen too', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await app.paste('5 17\n');
  await expect(app.output).toHaveText('4');
  await expectPixels(app.board, '#6d3fd6').toBeGreaterThan(10);
});
