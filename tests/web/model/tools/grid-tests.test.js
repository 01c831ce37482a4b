// Tests for any grid follow the form.
import { expect, test } from 'vitest';
import { opened, openTool, settled, soon } from '../opened';

async function made(app) {
  await soon(() => app.workspace.isStale.value).toBe(false);
  const tool = await openTool(app, 'tests');
  await settled(() => tool.order.value);
  const flavours = tool.flavours.value;
  await tool.make();
  return { flavours, ...app.input.document.value };
}

test('they take its marks and moves, and promise no kind that those might break', async () => {
  const app = await opened('@..X\n.X..\n...G\n');
  app.grid.setMoves('8');
  const { text, grid, flavours } = await made(app);
  expect(new Set(text.replace(/[\d\s]/g, ''))).toEqual(new Set('@.XG'));
  expect(grid).toEqual({ walls: ['X'], starts: ['@'], goals: ['G'], moves: '8' });
  expect(flavours).toEqual(['mixed', 'solvable']);
  await soon(() => app.workspace.output.value.cases).toBe(10);
});

test('with no goal, each is answered with a table', async () => {
  const app = await opened('S..#\n.#..\n...T\n');
  app.grid.setHasGoal(false);
  expect((await made(app)).text).not.toContain('T');
  await soon(() => app.workspace.output.value.cases).toBe(10);
  expect(app.workspace.answers.value.some(({ hasGoal }) => hasGoal)).toBe(false);
});

test('a kind that is no longer offered leaves the rest of the order as it was', async () => {
  const app = await opened('@..X\n.X..\n...G\n');
  const tool = await openTool(app, 'tests');
  await settled(() => tool.order.value);
  const flavour = tool.flavours.value.find((each) => !['mixed', 'solvable'].includes(each));
  tool.change({ flavour });
  tool.change({ side: 7, cases: 3, seed: 42 });
  app.grid.setMoves('8');
  await soon(() => tool.order.value).toMatchObject({
    flavour: 'mixed',
    side: 7,
    cases: 3,
    seed: 42,
  });
});
