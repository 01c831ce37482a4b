// The tools on other moves than the four, on levels, and with several starts or no goal.
import { themes } from '../../../paint/theme';
import { expect, test } from '../fixtures.js';

const twoLevels = '2 1 2\nS.\n\n#E\n\n0 0 0\n';
const escaped = (minutes) => `Escaped in ${minutes} minute(s).`;

test('a knight jumps by a click or a button, and has eight moves to inspect', async ({ app }) => {
  await app.solve('1\n4\n0 0\n3 3\n', '2');
  await app.openTool('Try it');
  await app.onCell('click', 2, 3);
  await expect(app.inspector).toContainText('1 step to go at best. You are on a shortest route.');
  await app.button('Two down, one right').click();
  await expect(app.inspector).toContainText('You reached the goal in 2 steps.');
  await app.button('Try it').click();
  await app.selectState(1, 1);
  await expect(app.inspector.getByRole('listitem')).toHaveCount(8);
});

test('a click on another level goes there, and cells are named by their level', async ({ app }) => {
  await app.solve(twoLevels, escaped(2));
  await app.openTool('Try it');
  await app.onCell('click', 2, 4);
  await expect(app.caption).toContainText('is refused: a wall');
  await app.onCell('click', 2, 2);
  await app.onCell('click', 2, 5);
  await expect(app.inspector).toContainText('You reached the goal in 2 steps.');
  await app.button('Try it').click();
  await app.selectState(2, 5);
  await expect(app.inspector).toContainText(/level 2/i);
});

test('Edit adds a level, and paints on it', async ({ app, page }) => {
  await app.solve(twoLevels, escaped(2));
  await app.openTool('Edit');
  await app.onCell('click', 2, 2);
  await expect(app.output).toHaveText('Trapped!');
  await page.getByLabel('Levels').fill('3');
  await page.keyboard.press('Enter');
  await app.expectInput('3 1 2\nS#\n\n#E\n\n..\n\n0 0 0');
});

test('an edit keeps the count of cases, and drops pasted outputs', async ({ app }) => {
  await app.solve('Input\n2\n2 2\nS.\n.E\n2 2\nSE\n..\nOutput\n2\n1\n', '2 1');
  await app.openTool('Edit');
  await app.onCell('click', 1, 2);
  await app.expectInput('2\n2 2\nS#\n.E\n2 2\nSE\n..');
});

test('any of several starts can be played from, and each is a root of the map', async ({ app }) => {
  await app.solve('S....G\n####.#\nG..S.#\n', '3');
  await app.openTool('Try it');
  await expect(app.inspector).toContainText('5 steps to go at best.');
  await app.onCell('click', 3, 4);
  await expect(app.inspector).toContainText('3 steps to go at best.');
  await app.button('Left').click();
  await expect(app.inspector).toContainText('2 steps to go at best. You are on a shortest route.');
  await app.button('Try it').click();
  await app.showView('Map');
  await app.seek(0);
  for (const start of ['(1, 1)', '(3, 4)', '(1, 1)']) {
    await app.map.press('ArrowRight');
    await expect(app.tip).toHaveText(`State on ${start}, layer 0`);
  }
});

test('with no goal nothing is called impossible', async ({ app }) => {
  await app.solve('3 3 1 1\n', '0 3 2 3 -1 1 2 1 4');
  await app.button('Last layer').click();
  await expect(app.caption).toContainText('With no goal');
  await expect(app.button('Why?')).toBeHidden();
  await app.openTool('Try it');
  await app.onCell('click', 2, 3);
  await expect(app.inspector).toContainText('This cell is 1 step from the start at best.');
});

test('the wall brush has a mark on a grid with no walls, and erasing moves no guess', async ({
  app,
}) => {
  await app.solve('S..\n..T\n', '3');
  await app.openTool('Edit');
  await app.onCell('click', 1, 2);
  await app.expectInput('S#.\n..T');
  await app.solve('S*1\n11T\n', '3');
  await app.button('floor').click();
  await app.onCell('click', 1, 2);
  await app.expectInput('S11\n11T');
  await expect(app.output).toHaveText('3');
});

test('a maze prints distances, and a puzzle with more to its state prints counts on request', async ({
  app,
  page,
}) => {
  const printedAtEnd = async () => {
    await app.seek(0);
    await page.evaluate((rulerInk) => {
      const { prototype } = CanvasRenderingContext2D;
      const fillText = (window.fillText ??= prototype.fillText);
      window.printed = new Set();
      prototype.fillText = function (text, ...place) {
        if (this.canvas.role === 'img' && this.fillStyle !== rulerInk) window.printed.add(text);
        fillText.call(this, text, ...place);
      };
    }, themes.light.softInk);
    await app.button('Last layer').click();
    return () => page.evaluate(() => [...window.printed].sort());
  };
  await app.solve('S..T\n', '3');
  await expect.poll(await printedAtEnd()).toEqual(['0', '1', '2', '3']);
  await expect(page.getByText('steps from the start', { exact: true })).toBeVisible();
  await app.solve('2 3 9\n@.^\n***\n', '2');
  await app.showView('Board');
  await app.display('Cells show', 'count');
  await expect.poll(await printedAtEnd()).toEqual(['1']);
});
