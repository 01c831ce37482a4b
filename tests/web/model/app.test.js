import { beforeEach, expect, test, vi } from 'vitest';
import { App } from '../../../web/model/app';
import { captionOf } from '../../../web/model/caption';
import { picturesOf } from '../../../web/model/picture';
import { engine } from '../../support/engine';
import {
  badHeight,
  hugeWarehouse,
  notUtf8,
  oneStep,
  sixteenMegabytes,
  snakeSample,
} from '../../support/inputs';
import { LocalConnector } from './local-connector';

const connector = new LocalConnector(engine);
let app;
beforeEach(() => {
  app = new App(connector);
  return () => connector.kill();
});

const output = () => expect.poll(() => app.workspace.output.value.text);
const place = () => [app.playback.layer.value, app.playback.playing.value];

async function openSample() {
  app.open(snakeSample);
  await output().toBe('4\n6\n-1\n');
}

async function reachFinale() {
  app.playback.seek(Infinity);
  await expect.poll(() => app.finale.value).toBeDefined();
}

test('input that names an unknown puzzle is detected', async () => {
  app.open(snakeSample, 'future');
  await output().toBe('4\n6\n-1\n');
});

test('new input plays from its start, and an edit shows its outcome at once', async () => {
  await openSample();
  expect(place()).toEqual([0, true]);
  app.input.edit({ text: '1 5\n@.123\n' }, 0);
  await output().toBe('2\n');
  expect(place()).toEqual([2, false]);
});

test('the caption follows the layer and the case', async () => {
  await openSample();
  app.playback.seek(1);
  expect(captionOf(app)).toBe(
    'Layer 1: 2 new states. The search reaches 2 cells for the first time.',
  );
  app.playback.seek(4);
  expect(captionOf(app)).toContain('takes 4 steps');
  app.input.chooseCase(2);
  await expect.poll(() => captionOf(app)).toContain('none is the goal');
});

test('at the goal the route is drawn, then acted out, and then all rests', async () => {
  await openSample();
  await reachFinale();
  expect(picturesOf(app)[0].route.drawn).toBe(0);
  const heads = new Set();
  for (let frame = 0; frame < 1000 && app.moving.value; frame++) {
    app.tick(1 / 60);
    const { showsState, pose } = picturesOf(app)[0];
    if (showsState) heads.add(`${pose.from[0].row},${pose.from[0].col}`);
  }
  expect(heads.size).toBe(5);
  expect([...heads].at(-1)).toBe('1,4');
  expect([app.moving.value, picturesOf(app)[0].route.drawn]).toEqual([false, 1]);
  app.playback.stepBy(-1);
  expect(picturesOf(app)[0].route).toBeUndefined();
});

test('with reduced motion the route is there at once', async () => {
  app.settings.reducedMotion.value = true;
  await openSample();
  await reachFinale();
  expect(picturesOf(app)[0]).toMatchObject({ route: { drawn: 1 }, showsState: false });
});

test('the route that is being acted out can be paused, and goes on from there', async () => {
  await openSample();
  await reachFinale();
  for (let frame = 0; frame < 70; frame++) app.tick(1 / 60);
  const { at } = app.finale.value.walk;
  const before = at.value;
  expect(before).toBeGreaterThan(0);
  app.togglePlaying();
  app.tick(0.1);
  expect([at.value, app.playback.layer.value, app.isPlaying.value]).toEqual([before, 4, false]);
  expect(picturesOf(app)[0].showsState).toBe(true);
  app.togglePlaying();
  app.tick(0.1);
  expect(at.value).toBeGreaterThan(before);
  while (app.moving.value) app.tick(0.1);
  app.togglePlaying();
  expect(place()).toEqual([0, true]);
});

test('a board that is half drawn stays in the list, and can be chosen again', async () => {
  app.open(`${oneStep}1 4\n123.\n`);
  await output().toBe('1\n');
  expect(app.workspace.caseCount.value).toBe(2);
  app.input.chooseCase(1);
  await expect.poll(() => app.watched.isDraft).toBe(true);
});

test('several files are read in the order of their numbers', async () => {
  const files = ['10', '2', '1'].map((number) => new File([number], `${number}.out`));
  expect(await app.input.readFiles(files)).toBe('1\n2\n10');
});

test.each([
  ['not-utf8', notUtf8],
  ['too-large', Buffer.alloc(sixteenMegabytes + 1)],
])('a file that is %s is refused, and the input stays', async (code, bytes) => {
  app.open(oneStep);
  expect(await app.input.readFiles([new File([bytes], 'case.in')])).toBeUndefined();
  expect(app.input.refusal.value).toMatchObject({ name: 'case.in', cause: { code } });
  expect(app.input.document.value.text).toBe(oneStep);
});

test('a new memory budget searches again', async () => {
  app.settings.change({ memoryMb: 1 });
  app.open(hugeWarehouse);
  const states = () => app.watched?.answer.value?.states ?? 0;
  await expect.poll(states).toBeGreaterThan(0);
  const before = states();
  // As when another tab has changed it.
  app.settings.restore({ memoryMb: 4 });
  await expect.poll(states).toBeGreaterThan(before);
  expect(captionOf(app)).toContain('memory budget of 4 MB');
});

test('a problem that is picked reads own input that fits it', async () => {
  await app.chooser.pickProblem('snake');
  await output().toBe('4\n6\n-1\n');
  expect(app.chooser.displaced.value).toBeUndefined();
  // Detection offers no grid beside a problem that has precedence.
  for (const puzzle of ['snake', 'grid']) {
    app.open(oneStep);
    await app.chooser.pickProblem(puzzle);
    expect(app.input.document.value).toMatchObject({ text: oneStep, puzzle });
  }
});

test.each([
  ['valid', snakeSample],
  ['partly valid', `3 1 1\n2..\n...\n..E\n${badHeight}`],
  ['unknown', 'hello there\nhow are you\n'],
])('%s input that does not fit makes way for an example, and comes back', async (_, text) => {
  app.open(text);
  const place = app.input.place.value;
  await app.chooser.pickProblem('warehouse');
  expect(app.input.example.value.problem).toBe('warehouse');
  app.chooser.bringBack();
  expect(app.input.place.value).toEqual(place);
  expect(app.input.document.value).toMatchObject({ text, puzzle: '' });
  expect(app.chooser.displaced.value).toBeUndefined();
});

test('a problem that is offered or named after an error reads input that does not fit', async () => {
  const text = 'hello there\nhow are you\n';
  app.open(text);
  app.chooser.find();
  await app.chooser.pickProblem('warehouse');
  expect(app.input.document.value).toMatchObject({ text, puzzle: 'warehouse' });
  await expect.poll(() => app.workspace.summary.value?.fault).toBeDefined();
  await app.chooser.pickNamed('https://codeforces.com/problemset/problem/225/D');
  expect(app.input.document.value).toMatchObject({ text, puzzle: 'snake' });
  app.chooser.browse();
  await app.chooser.pickProblem('warehouse');
  expect(app.input.example.value.problem).toBe('warehouse');
});

test('input that has made way is tried on each later pick, and comes back at its case', async () => {
  await openSample();
  app.input.chooseCase(2);
  await expect.poll(() => app.watched.index).toBe(2);
  for (const id of ['warehouse', 'eight']) await app.chooser.pickProblem(id);
  await expect.poll(() => app.watched.puzzle).toBe('eight');
  app.chooser.bringBack();
  await expect.poll(() => app.watched).toMatchObject({ puzzle: 'snake', index: 2 });
  for (const id of ['warehouse', 'snake']) await app.chooser.pickProblem(id);
  expect(app.input.document.value).toMatchObject({ text: snakeSample, puzzle: 'snake' });
  expect(app.chooser.displaced.value).toBeUndefined();
});

test('input is not called a misfit because the helper that tried it has died', async () => {
  await openSample();
  const solver = { read: () => Promise.reject(new Error('dead')) };
  vi.spyOn(connector, 'hire').mockReturnValueOnce({ solver, stop() {} });
  await app.chooser.pickProblem('snake');
  expect(app.input.document.value).toMatchObject({ text: snakeSample, puzzle: 'snake' });
});

test('a pick that is still being tried never lands over a later one', async () => {
  app.open(snakeSample);
  await Promise.all([app.chooser.pickProblem('snake'), app.chooser.pickProblem('warehouse')]);
  expect(app.input.example.value.problem).toBe('warehouse');
});

test('a rival that is chosen wins later doubts, but an earlier input keeps its own', async () => {
  const text = '1 2 2 S. #E';
  app.open(text);
  await output().toMatch(/^Escaped/);
  app.chooser.chooseRival('ybt-1256');
  app.recent.seal();
  const chosen = app.input.place.value;
  app.open('1 2 3 S.. #.E');
  await output().toBe('3\n');
  app.chooser.chooseRival('poj-2251');
  await output().toMatch(/^Escaped/);
  await app.input.goTo(chosen);
  await output().toBe('2\n');
});

test('picking the grid once does not make a grid of every later maze', async () => {
  app.chooser.pickProblem('grid');
  app.open('2 2\n..\n#.\n');
  await expect.poll(() => app.workspace.problem.value).toBe('ybt-1252');
});

test('a word that is still being looked up never lands over later input', async () => {
  app.open('hello');
  app.open(oneStep);
  await app.chooser.pickNamed('hello');
  await output().toBe('1\n');
  expect(app.input.document.value.text).toBe(oneStep);
});
