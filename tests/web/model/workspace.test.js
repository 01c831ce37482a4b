import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { loadEngine } from '../../../lib/engine/node';
import { Workspace } from '../../../web/model/workspace';
import { tickPerReading } from '../../support/clock';
import { engine } from '../../support/engine';
import {
  caseText,
  hugeWarehouse,
  oneStep,
  snakeSample,
  warehouseSample,
} from '../../support/inputs';
import { LocalConnector } from './local-connector';

const connector = new LocalConnector(engine);
let workspace;
beforeEach(() => {
  workspace = new Workspace(connector, () => {});
  return () => connector.kill();
});

const load = (text, index = 0, memoryMb = 1024) =>
  workspace.load({ text, puzzle: '', memoryMb }, index);

async function beginHugeSearch() {
  void load(hugeWarehouse);
  await expect.poll(() => workspace.watched.value?.searching.value).toBe(true);
  return workspace.watched.value;
}

test('answers every case, and keeps the layers of the one watched', async () => {
  await load(snakeSample, 1);
  expect(workspace.output.value).toEqual({ text: '4\n6\n-1\n', cases: 3 });
  expect(workspace.watched.value.history.sizes).toEqual([1, 1, 1, 1, 2, 4, 8]);
});

test('light cases are all answered in the update that shows the board', async () => {
  let output;
  workspace = new Workspace(connector, () => (output = workspace.output.value.text));
  tickPerReading(0);
  await load(snakeSample, 1);
  expect(output).toBe('4\n6\n-1\n');
});

test('watches the last case where there are too few', async () => {
  await load(snakeSample, 7);
  expect(workspace.watched.value.index).toBe(2);
});

test('answers more cases than one request holds, in order', async () => {
  await load(snakeSample.repeat(400));
  expect(workspace.output.value.text).toBe('4\n6\n-1\n'.repeat(400));
});

test('compares with the expected output in the paste', async () => {
  await load(`Input\n${snakeSample}Output\n4\n7\n-1\n`);
  const verdicts = [...workspace.verdicts.value.values()];
  expect(verdicts.map(({ matches }) => matches)).toEqual([true, false, true]);
});

test('shows a board that breaks the rules, and answers the cases before it', async () => {
  await load(`${oneStep}1 4\n123.\n`, 1);
  expect(workspace.watched.value).toMatchObject({ index: 1, isDraft: true });
  expect(workspace.output.value.text).toBe('1\n');
});

test('the output stops at a case that ran out of memory, though later ones are answered', async () => {
  await load(warehouseSample + hugeWarehouse + warehouseSample, 0, 1);
  const statuses = workspace.answers.value.map(({ status }) => status);
  expect(statuses).toEqual(['solved', 'out of memory', 'solved']);
  expect(workspace.output.value).toEqual({ text: '18\n', cases: 1 });
});

test('a case has the whole budget, and the one on the board is the same afterwards', async () => {
  const [stopped, fits] = ['exhaust-6m', 'long'].map((name) => caseText(`warehouse/${name}.in`));
  const lastStates = () => {
    const { solver, lastLayer } = workspace.watched.value;
    return solver.states(lastLayer, lastLayer, undefined, 0, 3);
  };
  await load(stopped, 0, 8);
  const [alone, bytes] = [await lastStates(), engine.searchBytes()];
  expect(alone).toHaveLength(3);

  let isLoaded = false;
  void load(stopped + fits, 0, 8).then(() => (isLoaded = true));
  await expect.poll(() => workspace.answers.value[0]?.status).toBe('out of memory');
  // A tool may ask at any moment.
  await expect.poll(() => workspace.answers.value.length).toBe(2);
  await expect.poll(() => workspace.watched.value.searching.value).toBe(false);
  while (!isLoaded) expect(await lastStates()).toEqual(alone);
  expect(workspace.answers.value[1].output).toBe(caseText('warehouse/long.out').trim());
  expect([await lastStates(), engine.searchBytes()]).toEqual([alone, bytes]);
});

test.each([
  ['beside it', 'long', 1024],
  ['with its memory', 'exhaust-6m', 8],
])('a map does not wait for the cases that are answered %s', async (_, first, memoryMb) => {
  const [watched, other] = [first, 'long'].map((name) => caseText(`warehouse/${name}.in`));
  tickPerReading(2);
  const answer = vi.spyOn(connector.service, 'answer');
  onTestFinished(() => answer.mockRestore());
  const done = () => answer.mock.results.flatMap(({ value }) => value.answers).length;
  const loaded = load(watched + other.repeat(12), 0, memoryMb);
  while (done() < 2) await setImmediate();
  const { chart } = workspace.watched.value.charts;
  await new Promise((go) => chart.subscribe((outcome) => outcome && go()));
  expect(done()).toBeLessThan(6);
  await loaded;
  const outputs = workspace.answers.value.slice(1).map(({ output }) => output);
  expect(outputs).toEqual(Array(12).fill(caseText('warehouse/long.out').trim()));
});

test('with a second core, other cases are answered while the watched one is searching', async () => {
  const twoCores = new LocalConnector(engine, await loadEngine());
  workspace = new Workspace(twoCores, () => {});
  tickPerReading(2);
  void load(warehouseSample + hugeWarehouse + warehouseSample, 1);
  await expect.poll(() => workspace.answers.value[2]?.output).toBe('18');
  expect(workspace.output.value.text).toBe('18\n');
  expect(workspace.watched.value.searching.value).toBe(true);
  await expect.poll(() => twoCores.idle).toHaveLength(1);
  twoCores.kill();
});

test('results are marked as stale until those of the new input replace them', async () => {
  await load(warehouseSample);
  const loading = load(oneStep);
  expect(workspace.isStale.value).toBe(true);
  await loading;
  expect(workspace.isStale.value).toBe(false);
});

test('new input ends a running search and frees its memory', async () => {
  await load(warehouseSample);
  const bytes = engine.searchBytes();
  const old = await beginHugeSearch();
  await load(warehouseSample);
  expect(workspace.output.value.text).toBe('18\n');
  expect(old.answer.value).toBeUndefined();
  expect(engine.searchBytes()).toBe(bytes);
});

test("a solver's death is told and clears the results, until the next search", async () => {
  await load(warehouseSample);
  void load(snakeSample);
  connector.kill();
  const { workerDied, watched, output } = workspace;
  expect([workerDied.value, watched.value, output.value.text]).toEqual([true, undefined, '']);
  await load(oneStep);
  expect([workspace.workerDied.value, workspace.output.value.text]).toEqual([false, '1\n']);
});

test('a case for which the judge prints nothing is answered, and adds no line', async () => {
  await load('1 3\nS#T\n');
  expect(workspace.output.value).toEqual({ text: '', cases: 1 });
});

test.each([
  ['', undefined],
  ['hello there\nhow are you\n', undefined],
  ['3 4\n#A.#\n#.x#\n#.B#\n', 'labyrinth'],
])('the problem of %j is %s', async (text, problem) => {
  await load(text);
  expect(workspace.problem.value).toBe(problem);
});
