// The other methods, in a race and step by step.
import { describe, expect, test } from 'vitest';
import { nowhere } from '../../../../lib/tree/chart';
import { captionOf } from '../../../../web/model/caption';
import { stepsIn } from '../../../../web/model/tools/race';
import { caseText, twoRows, warehouseSample } from '../../../support/inputs';
import { opened, openTool, settled, soon } from '../opened';

const eight = caseText('eight/sample.in');
const maze = '3 4\nA...\n.##.\n..#B\n';
const walledOff = '2 4\nA.#.\n..#B\n';

async function race(text, runner) {
  const app = await opened(text);
  app.toolbox.runner.value = runner;
  const tool = await openTool(app, 'race');
  await settled(() => tool.runners.value?.every((each) => tool.tallies.value[each]));
  return { app, tool };
}

test('on Eight the guided methods visit far fewer states, and only the sound ones are shortest', async () => {
  const { tool } = await race(eight, 'a-star');
  const { 'both-ends': bothEnds, 'a-star': aStar, dfs, overshoot } = tool.tallies.value;
  expect(tool.own.value.states).toBe(42_497);
  expect([tool.own.value, bothEnds, aStar].map(stepsIn)).toEqual([19, 19, 19]);
  expect(bothEnds.states).toBeLessThan(1500);
  expect(aStar.states).toBeLessThan(700);
  expect(stepsIn(overshoot)).toBeGreaterThan(19);
  expect(stepsIn(dfs)).toBeGreaterThan(1000);
});

test.each(['both-ends', 'a-star', 'overshoot'])(
  '%s lights each state that it visits on the map, in its own tick',
  async (runner) => {
    const { tool } = await race(eight, runner);
    const { charts, history } = tool.rival.value;
    const { times, route } = (await settled(() => charts.chart.value)).result.visitor;
    const tally = tool.tallies.value[runner];
    expect(times.filter((time) => time !== nowhere)).toHaveLength(tally.states);
    expect(history.sizes.map((_, tick) => times.filter((time) => time === tick).length)).toEqual(
      history.sizes,
    );
    expect(route).toHaveLength(stepsIn(tally) + 1);
  },
);

test('the caption follows a race to its end', async () => {
  const { app, tool } = await race(eight, 'overshoot');
  const captionAt = (tick) => {
    app.playback.seek(tick);
    return captionOf(app);
  };
  expect(captionAt(3)).toMatch(/^Both are still searching/);
  expect(captionAt(18)).toMatch(
    /^A\*, overshooting has ended after \d+ states. Breadth first has not/,
  );
  const steps = stepsIn(tool.tallies.value.overshoot);
  expect(captionAt(19)).toBe(
    `A*, overshooting found a route of ${steps} steps, but the shortest takes 19.`,
  );
});

test.each([
  ['a maze', maze, ['both-ends', 'a-star', 'dfs', 'overshoot']],
  ['Warehouse', warehouseSample, ['a-star', 'dfs', 'overshoot']],
  ['a board with no goal', '3 3 1 1\n', []],
])('%s is offered the methods that suit it', async (_, text, runners) => {
  const { tool } = await race(text);
  expect(tool.runners.value).toEqual(runners);
});

test('a race takes the map that stood beside the board, and gives the board back', async () => {
  const { app } = await race(twoRows);
  expect(app.look.views.value).toEqual(['map']);
  app.toolbox.toggle('race');
  expect(app.look.views.value).toEqual(['board', 'map']);
});

describe.each([
  ['both-ends', 'Pop state #1, 0 steps from the start.', 'the two meet in a route of 5 steps'],
  ['a-star', 'Pop state #1: dist 0 plus estimate 5 makes 5', 'the goal, by a route of 5 steps'],
  [
    'overshoot',
    'Pop state #1: dist 0 plus estimate 15 makes 15',
    'the goal, by a route of 5 steps',
  ],
  ['dfs', 'State #1 is on top of the stack, with dist 0.', 'the goal, by a route of 5 steps'],
])('the loop of %s', (runner, opening, ending) => {
  test.each([
    ['the goal', maze, ending],
    ['no way', walledOff, 'No state is left to take'],
  ])('steps on to %s, and retraces every moment', async (_, text, last) => {
    const app = await opened(text);
    app.toolbox.stepped.value = runner;
    const tool = await openTool(app, 'steps');
    await settled(() => tool.moment.value);
    const step = async (by) => {
      tool.stepBy(by);
      await soon(() => tool.waiting.value).toBe(false);
      return { caption: tool.caption.value, tick: app.playback.layer.value, ...tool.counts.value };
    };
    const forwards = [await step(0)];
    while (!tool.finished.value) forwards.push(await step(1));
    if (text === maze) expect(forwards[0].caption).toContain(opening);
    expect(forwards.at(-1).caption).toContain(last);
    expect(forwards.at(-1).visited).toBe(tool.loop.value.contender.lap.value.states);
    for (const moment of forwards.toReversed().slice(1)) expect(await step(-1)).toEqual(moment);
  });
});
