// The tools' view models, where timing or arithmetic matters more than what is drawn.
import { readdirSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { App } from '../../../../web/model/app';
import { EditTool } from '../../../../web/model/tools/edit';
import { InspectTool } from '../../../../web/model/tools/inspect';
import { storageBytes } from '../../../../web/model/tools/key-costs';
import { PlayTool } from '../../../../web/model/tools/play';
import { StepsTool } from '../../../../web/model/tools/steps';
import { engine } from '../../../support/engine';
import {
  casePath,
  caseText,
  oneBridge,
  oneStep,
  twoRows,
  warehouseSample,
} from '../../../support/inputs';
import { LocalConnector } from '../local-connector';

const connector = new LocalConnector(engine);
let app;
beforeEach(() => {
  app = new App(connector);
  return () => connector.kill();
});

const soon = (read) => expect.poll(read, { interval: 1 });

/** A tool asks the worker only for the signals that are watched, as its panel would. */
function openOnBoard(Tool, ...watchedSignals) {
  const tool = new Tool(app, app.watched);
  for (const name of watchedSignals) onTestFinished(tool[name].subscribe(() => {}));
  onTestFinished(() => tool.dispose?.());
  return tool;
}

const caughtUp = () => soon(() => app.watched?.origin.text).toBe(app.input.document.value.text);

async function open(Tool, text, ...watchedSignals) {
  app.open(text);
  await caughtUp();
  await soon(() => app.watched.answer.value).toBeDefined();
  return openOnBoard(Tool, ...watchedSignals);
}

/** Grows a stroke by each [row, col], and expects the text that comes with it. */
async function drag(tool, symbol, ...stages) {
  const stroke = [];
  tool.chooseBrush(symbol);
  for (const [row, col, text] of stages) {
    stroke.push({ row, col });
    tool.stroke(stroke);
    await soon(() => app.input.document.value.text).toBe(text);
  }
}

test('stepping back from the goal retraces every moment of the loop', async () => {
  const tool = await open(StepsTool, warehouseSample, 'moment');
  const step = async (by) => {
    tool.stepBy(by);
    await soon(() => tool.waiting.value).toBe(false);
    const { head, tail } = tool.moment.value;
    return [tool.caption.value, head, tail, app.playback.layer.value];
  };
  const forwards = [await step(0)];
  while (!tool.finished.value) forwards.push(await step(1));
  expect(forwards.at(-1)[0]).toContain('takes 18 steps');
  for (const moment of forwards.toReversed().slice(1)) expect(await step(-1)).toEqual(moment);
  expect(await step(-1)).toEqual(forwards[0]);
});

test('the loop keeps its place in a case, and offers the layer that it turned away from', async () => {
  const tool = await open(StepsTool, warehouseSample, 'moment');
  app.playback.seek(3);
  await soon(() => tool.waiting.value).toBe(false);
  tool.stepBy(2);
  const caption = tool.caption.value;
  tool.dispose();
  app.playback.seek(7);

  const again = openOnBoard(StepsTool, 'moment');
  await soon(() => again.caption.value).toBe(caption);
  expect([app.playback.layer.value, again.suggestedLayer.value]).toEqual([3, 7]);
  again.dispose();

  const onAnotherCase = await open(StepsTool, twoRows, 'moment');
  await soon(() => onAnotherCase.caption.value).toContain('Pop state #1,');
});

test('a presentation does not jump to the place that the loop has kept', async () => {
  const tool = await open(StepsTool, warehouseSample);
  tool.startFrom(17);
  tool.dispose();
  app.togglePresenting();
  openOnBoard(StepsTool);
  expect(app.playback.layer.value).toBe(0);
});

test('a loop that was only looked at starts from the layer on show', async () => {
  (await open(StepsTool, warehouseSample)).dispose();
  app.playback.seek(7);
  const tool = openOnBoard(StepsTool, 'moment');
  await soon(() => tool.moment.value?.state.layer).toBe(7);
});

test("the loop opens on the goal's layer only for a link", async () => {
  const layerOnOpening = async (keepsLayer) => {
    (await open(StepsTool, twoRows)).dispose();
    app.playback.seek(Infinity);
    app.toolbox.keepsLayer = keepsLayer;
    openOnBoard(StepsTool).dispose();
    return app.playback.layer.value;
  };
  expect(await layerOnOpening(false)).toBe(3);
  expect(await layerOnOpening(true)).toBe(4);
});

test.each([
  ['beside its lower half', 1, 2, 'R'],
  ['beside its upper half', 0, 0, 'L'],
  ['past its end', 2, 1, 'D'],
  ['on the block itself', 1, 1, ''],
])('a click %s rolls a lying block that way', async (_, row, col, route) => {
  const tool = await open(PlayTool, '5 4\n.X..\n.X..\n....\n....\n...O\n');
  tool.press({ row, col });
  tool.push('D');
  await soon(() => tool.route.value).toBe(`${route}D`);
});

test.each([
  ['a crate that has a twin', '3 1 1\n22.\n..2\n..E\n', 0, 1],
  ['a snake', '2 4\n1..@\n23..\n', 0, 1],
  ['the blank', '1 2 3 4 5 6 7 x 8\n', 2, 2],
])('a click to the right of %s moves right', async (_, text, row, col) => {
  const tool = await open(PlayTool, text);
  tool.press({ row, col });
  await soon(() => tool.route.value).toBe('R');
});

test('a click beside a lying block is refused where its other half cannot roll', async () => {
  const tool = await open(PlayTool, '4 4\n.X#.\n.X..\n....\n...O\n');
  tool.press({ row: 1, col: 2 });
  await soon(() => tool.caption.value).toContain('Right is refused');
});

test('a move that is picked twice in haste is followed once', async () => {
  const tool = await open(InspectTool, oneBridge, 'moves');
  const { selection } = app.watched;
  await selection.follow('');
  await soon(() => tool.moves.value).toBeDefined();
  const right = tool.moves.value.moves[1];
  await tool.follow(right);
  await tool.follow(right);
  expect(selection.walk.value.route).toBe('R');
});

test('quick moves are all made, and a best route needs no new search', async () => {
  const tool = await open(PlayTool, warehouseSample);
  const search = vi.spyOn(connector.service, 'bestAfter');
  onTestFinished(() => search.mockRestore());
  const { moves } = app.watched.answer.value;
  for (const move of moves.slice(0, 10)) tool.push(move);
  await soon(() => tool.route.value).toBe(moves.slice(0, 10));
  onTestFinished(tool.outlook.subscribe(() => {}));
  await soon(() => tool.outlook.value?.moves).toBe(moves.slice(10));
  expect(search).not.toHaveBeenCalled();
});

test('quick edits all land on the watched case, and are undone one by one', async () => {
  const tool = await open(EditTool, oneStep + twoRows + oneStep);
  app.input.chooseCase(1);
  await soon(() => app.watched.index).toBe(1);
  const drawn = (row) => `${oneStep}2 5\n${row}\n.321#\n${oneStep}`;
  for (const col of [1, 2, 4]) tool.press({ row: 0, col });
  await soon(() => app.input.document.value.text).toBe(drawn('@##.#'));
  tool.undo();
  expect(app.input.document.value.text).toBe(drawn('@##..'));
});

test('a snake that is dragged over a wall and back leaves it standing', async () => {
  const tool = await open(EditTool, '2 4\n..#@\n123.\n');
  const drawn = (row) => `2 4\n${row}\n....\n`;
  await drag(tool, '1', [0, 1, drawn('.1#@')], [0, 3, drawn('.123')], [0, 1, drawn('.1#@')]);
  tool.undo();
  expect(app.input.document.value.text).toBe('2 4\n..#@\n123.\n');
});

test('a mark that is dragged away and back leaves nothing changed, and nothing to undo', async () => {
  const tool = await open(EditTool, '1 4\nA#.B\n');
  const drawn = (row) => `1 4\n${row}\n`;
  await drag(tool, 'B', [0, 1, drawn('AB..')], [0, 2, drawn('A#B.')], [0, 3, drawn('A#.B')]);
  expect(tool.canUndo.value).toBe(false);
});

test('a tile that is dragged trades with the last cell alone', async () => {
  const tool = await open(EditTool, '1 2 3 4 5 6 7 8 x\n');
  await drag(tool, '1', [0, 1, '2 1 3 4 5 6 7 8 x\n'], [0, 2, '3 2 1 4 5 6 7 8 x\n']);
});

test('rows and columns that are changed in haste both land, even once Edit is closed', async () => {
  const tool = await open(EditTool, oneStep);
  tool.change({ kind: 'resize', rows: 2 });
  tool.change({ kind: 'resize', cols: 5 });
  tool.dispose?.();
  await soon(() => app.input.document.value.text).toBe('2 5\n@123.\n.....\n');
});

test('a change that is still waiting never lands on input that was pasted since', async () => {
  const tool = await open(EditTool, oneStep);
  tool.change({ kind: 'resize', rows: 2 });
  tool.change({ kind: 'clear' });
  app.open(twoRows);
  await caughtUp();
  tool.press({ row: 0, col: 1 });
  await soon(() => app.input.document.value.text).toBe('2 5\n@#...\n.321#\n');
});

test.each([
  ['// 1 4\n// A..B\n', '// 1 4\n// A#.B\n'],
  ['# 1 4\n# A..B\n# 1 2\n# AB\n', '# 1 4\n# A#.B\n# 1 2\n# AB\n'],
  ['Note\n1 4\nA..B\nThanks\n', 'Note\n1 4\nA#.B\nThanks\n'],
])('a case is drawn on where it stands in %j', async (text, drawn) => {
  await drag(await open(EditTool, text), '#', [0, 1, drawn]);
  await caughtUp();
  expect(app.workspace.summary.value).toMatchObject({ fault: undefined, passedOver: [] });
});

const recentTexts = () => app.recent.headings.value.map(({ opening }) => opening).sort();

test("a report's outputs go when its board is changed, and come back with undo", async () => {
  const report = 'Input\n1 5\n@.123\nOutput\n-1\nAnswer\n2\n';
  const tool = await open(EditTool, report);
  await drag(tool, '#', [0, 1, '1 5\n@#123\n']);
  expect(recentTexts()).toContain(report);
  tool.undo();
  expect(app.input.document.value.text).toBe(report);
});

test('a blank board leaves the input among the recent ones, and undo goes back through it', async () => {
  const tool = await open(EditTool, '1 4\nA..B\n');
  await drag(tool, '#', [0, 1, '1 4\nA#.B\n']);
  await caughtUp();
  await tool.startBlank('eight');
  await caughtUp();
  await drag(tool, '1', [0, 1, '2 1 3 4 5 6 7 8 x\n']);
  expect(recentTexts()).toEqual(['1 4\nA#.B\n', '2 1 3 4 5 6 7 8 x\n']);
  for (let times = 0; times < 3; times++) tool.undo();
  expect(app.input.document.value).toEqual({ text: '1 4\nA..B\n', puzzle: '' });
  expect(tool.canUndo.value).toBe(false);
  expect(recentTexts()).toContain('1 4\nA#.B\n');
});

test.each([
  [{ kind: 'clear' }, '2 8\n........\n........\n'],
  [{ kind: 'resize', cols: 1 }, '2 1\nA\nB\n'],
])('a board that is wiped out by %o stays among the recent inputs', async (change, left) => {
  const text = '2 8\nA.#.#...\nB...#.#.\n';
  (await open(EditTool, text)).change(change);
  await soon(recentTexts).toEqual([text, left].sort());
});

test('drawing on an example and undoing it, again and again, takes one recent input', async () => {
  app.input.showExample({ id: 'any', text: '1 4\nA..B\n' });
  await caughtUp();
  const tool = openOnBoard(EditTool);
  for (const [col, row] of [
    [1, 'A#.B'],
    [2, 'A.#B'],
  ]) {
    // Each stroke but the first comes before the board has caught up with the undo.
    await drag(tool, '#', [0, col, `1 4\n${row}\n`]);
    tool.undo();
  }
  expect(recentTexts()).toEqual(['1 4\nA..B\n']);
});

test('undo never writes into another of the recent inputs', async () => {
  await open(EditTool, oneStep);
  const other = app.input.place.value;
  const tool = await open(EditTool, '1 4\nA..B\n');
  await drag(tool, '#', [0, 1, '1 4\nA#.B\n']);
  await app.input.goTo(other);
  tool.undo();
  expect(app.input.document.value.text).toBe(oneStep);
  expect(recentTexts()).toEqual(['1 4\nA#.B\n', oneStep].sort());
});

test('each puzzle has its own brush', async () => {
  (await open(EditTool, oneBridge)).chooseBrush('3');
  expect((await open(EditTool, twoRows)).brush.value.symbol).toBe('#');
  expect((await open(EditTool, oneBridge)).brush.value.symbol).toBe('3');
});

test.each(readdirSync(casePath('as-pasted')).filter((name) => name.endsWith('.in')))(
  'the first case of %s can be changed where it stands',
  async (name) => {
    const { watched } = await open(PlayTool, caseText(`as-pasted/${name}`));
    const { text, span } = watched.origin;
    const pasted = text.slice(span.begin, span.end);
    const written = await watched.solver.change(pasted, watched.puzzle, { kind: 'resize' });
    app.open(written, watched.puzzle);
    await caughtUp();
    expect(app.watched.scene).toEqual(watched.scene);
  },
);

test.each(engine.puzzleKinds().flatMap(({ isDrawn, judge }) => (isDrawn ? judge.id : [])))(
  'a blank board of %s can be begun from unreadable input',
  async (puzzle) => {
    app.open('hello');
    await soon(() => app.workspace.solver.value).toBeDefined();
    await openOnBoard(EditTool).startBlank(puzzle);
    await soon(() => app.watched?.puzzle).toBe(puzzle);
  },
);

test("storage is counted as GNU C++'s containers take it", () => {
  const key = (bits) => ({ possibleKeys: 1000, fields: [{ parts: [{}], bitsPerPart: bits }] });
  expect(storageBytes(key(20), 10, 15)).toEqual({
    intArray: 4000,
    bitset: 125,
    hashSet: 10 * (32 + 8),
    stringSet: 10 * 80,
  });
  expect(storageBytes(key(134), 1, 64)).toMatchObject({ hashSet: 48 + 8, stringSet: 80 + 80 });
});
