// The board follows single steps.
import { expect, test } from 'vitest';
import { examples } from '../../../../puzzles';
import { picturesOf } from '../../../../web/model/picture';
import { opened, openTool, settled, soon, show } from '../opened';

async function stepping(text, puzzle, layer) {
  const app = await opened('1 2\nAB\n');
  app.chooser.pickProblem(puzzle);
  await show(app, text);
  app.playback.seek(layer);
  const tool = await openTool(app, 'steps');
  await settled(() => tool.moment.value);
  const step = async () => {
    tool.stepBy(1);
    await soon(() => tool.waiting.value).toBe(false);
    return picturesOf(app)[0].heat.footprints;
  };
  return { tool, step };
}

test('on a line, what is queued waits on the board, and the caption gives the values', async () => {
  const { tool, step } = await stepping('3 23\n', 'poj-3278', 0);
  for (let beat = 1; beat < 20; beat++) await step();
  const prints = [...(await step())];
  expect(prints.filter(([, { waits }]) => waits).map(([cell]) => cell)).toEqual([6, 1, 5, 8]);
  expect(tool.caption.value).toContain('state 8 (#7), with dist 2 and parent 4 (#3)');
});

test.each([0, 2])(
  'with weights, from layer %i, it shades as many cells as are visited',
  async (layer) => {
    const { text } = examples.findLast(({ problem }) => problem === 'acwing-175');
    const { tool, step } = await stepping(text, 'acwing-175', layer);
    for (let beat = 0; beat < 40; beat++)
      expect((await step()).size).toBe(tool.counts.value.visited);
  },
);
