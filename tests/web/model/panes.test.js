// The map and the floors of real searches.
import { sum } from 'd3-array';
import { expect, test } from 'vitest';
import { mostCharted } from '../../../lib/tree/chart';
import { noteOn, panesOf } from '../../../web/model/panes';
import { legendOf } from '../../../web/model/panes/legend';
import { picturesOf } from '../../../web/model/picture';
import { tellApart } from '../../../web/model/state-words';
import { caseText, twoKeys, twoRows, warehouseSample } from '../../support/inputs';
import { fourKeys, opened, openTool, settled } from './opened';

const eight = caseText('eight/sample.in');
const bloxorz = caseText('bloxorz/sample.in');
const twoLevels = '2 1 2\nS.\n\n#E\n\n0 0 0\n';

/** What the painter of a view is given, for each search on the stage. */
function painted(app, view) {
  app.look.choose({ view, beside: false });
  return settled(() => {
    const pictures = panesOf(app, app.watched, picturesOf(app)).map((pane) => pane[view]);
    return pictures.every(Boolean) && pictures;
  });
}

const noteOf = (app, view) => noteOn(app, app.watched, { view, isRival: false });

test.each([
  ['Warehouse', warehouseSample, 45, 18],
  ['Eight', eight, 42_497, 19],
  ['a maze with two starts', 'S....G\n####.#\nG..S.#\n', 11, 3],
])(
  'the map of %s has every state, and the route along its edges',
  async (_, text, states, steps) => {
    const app = await opened(text);
    const [{ chart }] = await painted(app, 'map');
    const { parents, ends, route, goal, cells } = chart;
    expect([parents.length, route.length, goal]).toEqual([states, steps + 1, route.at(-1)]);
    expect(Array.from(ends)).toEqual(app.watched.history.visited);
    expect(route.slice(1).map((node) => parents[node])).toEqual(route.slice(0, -1));
    const { solver, answer } = app.watched;
    expect(route.map((node) => cells[node])).toEqual(await solver.cellsAlong(answer.value.moves));
    expect(noteOf(app, 'map')).toBeUndefined();
  },
);

test('a search past the limit has its first layers drawn, and says so', async () => {
  const app = await opened(caseText('warehouse/exhaust-6m.in'));
  const { visited } = app.watched.history;
  const last = visited.findIndex((states) => states >= mostCharted);
  const note = `Only layers 0 to ${last} are drawn: ${visited[last].toLocaleString('en')} states.`;
  const [{ chart }] = await painted(app, 'map');
  expect([chart.parents.length, noteOf(app, 'map')]).toEqual([visited[last], note]);
  await painted(app, 'floors');
  expect(noteOf(app, 'floors')).toMatch(/^24 of [\d,]+ floors are drawn/);
  expect(noteOf(app, 'floors')).toContain(note);
});

test.each([
  ['Escape', fourKeys],
  ['Bloxorz', bloxorz],
  ['Warehouse', warehouseSample],
  ['a maze of two levels', twoLevels],
])('the floors of %s hold every state once, and one at most on a cell', async (_, text) => {
  const app = await opened(text);
  const [{ floors }] = await painted(app, 'floors');
  const { history } = app.watched;
  history.sizes.forEach((_, layer) => {
    const totals = floors.map((floor) => Array.from(floor.history.totalsAt(layer)));
    expect(totals[0].map((_, cell) => sum(totals, (each) => each[cell]))).toEqual(
      Array.from(history.totalsAt(layer)),
    );
  });
  expect(floors.filter((floor) => floor.history.most.onCell !== 1)).toEqual([]);
  expect(new Set(floors.map(({ name }) => name)).size).toBe(floors.length);
});

test('a floor is named by its keys, with the move that climbs to it', async () => {
  const [{ floors, route }] = await painted(await opened(twoKeys), 'floors');
  expect(floors.map(({ name, arrival, from }) => [name, arrival, from])).toEqual([
    ['no keys', 'the start', undefined],
    ['key a', 'step 1: right from (1, 1)', { floor: 0, cell: 0 }],
    ['keys a, b', 'step 2: right from (1, 2)', { floor: 1, cell: 1 }],
  ]);
  expect(Array.from(route)).toEqual([0, 1, 2, 2, 2, 2]);
});

test.each([
  [bloxorz, ['lying along a column', 'lying along a row', 'upright']],
  [twoLevels, ['Level 1', 'Level 2']],
  ['1 2\nAB\n', ['One floor: a state is its cell']],
])('other floors are named by pose or by level (%#)', async (text, names) => {
  const [{ floors }] = await painted(await opened(text), 'floors');
  expect(floors.map(({ name }) => name).sort()).toEqual(names);
});

test('a field of the key colours the map', async () => {
  const app = await opened(twoKeys);
  await painted(app, 'map');
  const { groups, count } = await settled(() => app.watched.charts.shadingBy('keys'));
  expect(count).toBe(3);
  expect([0, 1, 2].map((kind) => groups.filter((each) => each === kind).length)).toEqual([1, 2, 6]);
});

test('with the keys left out, a state that holds one is dropped, and the floors fall into one', async () => {
  const app = await opened(fourKeys);
  const tool = await openTool(app, 'whatIf');
  await settled(() => tool.menu.value);
  const { cause, costsAnswer, right, wrong } = await settled(() => tool.difference.value);
  expect([cause, costsAnswer]).toEqual(['dropped', true]);
  expect(tellApart(app.settings.words.value, app.watched, [right, wrong])).toEqual([
    'key a',
    'no keys',
  ]);

  const [whole, merged] = await painted(app, 'floors');
  expect(whole.floors.length).toBeGreaterThan(4);
  expect(merged.floors.map(({ name }) => name)).toEqual(['Every floor in one']);
  expect(merged.collapse).toMatchObject({ into: whole.floors.map(() => 0), progress: 0 });
  app.tick(10);
  expect((await painted(app, 'floors'))[1].collapse).toBeUndefined();
});

test.each([
  [twoRows, ['', 'U'], ['body ←←', 'body ↓←']],
  [twoKeys, ['', 'R', 'RR'], ['no keys', 'key a', 'keys a, b']],
  ['1 2 3 4 5 6 7 x 8\n', ['L', 'U'], ['order 12345678', 'order 12346758']],
  ['1 4\nA..B\n', ['', 'R'], ['', '']],
  ['4 1 1\n2..E\n....\n....\n....\n', ['R'], ['1 toppled']],
  [
    '4 1 1\n2..E\n....\n....\n....\n',
    ['', 'R', 'D'],
    [
      'none toppled',
      '1 toppled: (1,1) · covers (1,2) (1,3)',
      '1 toppled: (1,1) · covers (2,1) (3,1)',
    ],
  ],
])('states of %j after %j are told apart as %j', async (text, routes, told) => {
  const { watched, settings } = await opened(text);
  const states = [];
  for (const route of routes) {
    await watched.selection.follow(route);
    states.push(await settled(() => watched.selection.state.value));
  }
  expect(tellApart(settings.words.value, watched, states)).toEqual(told);
});

test('the legend tells a start from the current state, but not for a snake', async () => {
  const labelsOf = (app) =>
    legendOf(app, app.watched)
      .flat()
      .map(({ label }) => label);
  const maze = await opened('S.#\n..G\n');
  expect(labelsOf(maze)).toEqual(expect.arrayContaining(['start', 'current state', 'goal']));
  const snake = await opened(caseText('snake/sample.in'));
  snake.look.choose({ view: 'board', beside: false });
  expect(labelsOf(snake)).not.toContain('start');
});

test('a map of a search that has ended is said to be laid out, not waited for', async () => {
  expect(noteOf(await opened(twoRows), 'map')).toBe('Laying out the states…');
});
