// The tools' view models, where timing or arithmetic matters more than what is drawn.
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { App } from '../../../../web/model/app';
import { EditTool } from '../../../../web/model/tools/edit';
import { InspectTool } from '../../../../web/model/tools/inspect';
import { storageBytes } from '../../../../web/model/tools/key-costs';
import { PlayTool } from '../../../../web/model/tools/play';
import { StepsTool } from '../../../../web/model/tools/steps';
import { engine } from '../../../support/engine';
import { oneBridge, oneStep, twoRows, warehouseSample } from '../../../support/inputs';
import { LocalConnector } from '../local-connector';

const connector = new LocalConnector(engine);
let app;
beforeEach(() => {
  app = new App(connector);
  return () => connector.kill();
});

const soon = (read) => expect.poll(read, { interval: 1 });

/** A tool asks the worker only for the signals that are watched, as its panel would. */
async function open(Tool, text, ...watchedSignals) {
  app.open(text);
  await soon(() => app.watched?.answer.value).toBeDefined();
  const tool = new Tool(app, app.watched);
  for (const name of watchedSignals) onTestFinished(tool[name].subscribe(() => {}));
  onTestFinished(() => tool.dispose?.());
  return tool;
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
  expect(forwards.at(-1)[0]).toContain('The answer is 18');
  for (const moment of forwards.toReversed().slice(1)) expect(await step(-1)).toEqual(moment);
  expect(await step(-1)).toEqual(forwards[0]);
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
  app.chooseCase(1);
  await soon(() => app.watched.index).toBe(1);
  const drawn = (row) => `${oneStep}2 5\n${row}\n.321#\n${oneStep}`;
  for (const col of [1, 2, 4]) tool.press({ row: 0, col });
  await soon(() => app.document.value.text).toBe(drawn('@##.#'));
  tool.undo();
  expect(app.document.value.text).toBe(drawn('@##..'));
});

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
