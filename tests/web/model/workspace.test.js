import { beforeEach, expect, test } from 'vitest';
import { Workspace } from '../../../web/model/workspace';
import { engine } from '../../support/engine';
import { hugeWarehouse, oneStep, snakeSample, warehouseSample } from '../../support/inputs';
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

test('new input ends a running search and frees its memory', async () => {
  await load(warehouseSample);
  const bytes = engine.searchBytes();
  const old = await beginHugeSearch();
  await load(warehouseSample);
  expect(workspace.output.value.text).toBe('18\n');
  expect(old.answer.value).toBeUndefined();
  expect(engine.searchBytes()).toBe(bytes);
});

test("a solver's death is told, until the next search", async () => {
  const watched = await beginHugeSearch();
  connector.kill();
  expect([workspace.workerDied.value, watched.searching.value]).toEqual([true, false]);
  await load(oneStep);
  expect([workspace.workerDied.value, workspace.output.value.text]).toEqual([false, '1\n']);
});
