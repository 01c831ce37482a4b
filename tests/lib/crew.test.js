import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, test } from 'vitest';
import { CaseDesk } from '../../lib/case-desk';
import { CaseSearch } from '../../lib/case-search';
import { answerCases, helpersFor } from '../../lib/crew';
import { megabyte } from '../../lib/engine';
import { loadEngine } from '../../lib/engine/node';
import { JudgeInput } from '../../lib/judge-input';
import { tickPerReading } from '../support/clock';
import { engine, owned, read, solveAll } from '../support/engine';
import { caseText, snakeSample, warehouseSample } from '../support/inputs';

const spares = [await loadEngine(), await loadEngine()];
const [long, huge] = ['long', 'exhaust-6m'].map((name) => caseText(`warehouse/${name}.in`));
const heavy = (long + warehouseSample.repeat(5)).repeat(12);

beforeEach(() => tickPerReading(2));

/** Real engines, a turn of the event loop apart, with a record of what became of them. */
function crewFor(text, memoryMb, { diesAt = Infinity, roomMb = () => memoryMb } = {}) {
  const log = { hired: 0, stopped: 0, helped: 0, mostMb: 0 };
  function handOn(own) {
    own.setMemoryBudget(memoryMb);
    const input = owned(new JudgeInput(own, text));
    const begin = (index) => new CaseSearch(own, input.puzzle(index));
    const desk = new CaseDesk(own, memoryMb, begin, (search, number) => search.answer(number));
    let isStopped = false;
    async function hand(indices, shareMb) {
      await setImmediate();
      const slice = desk.work(isStopped ? [] : indices, shareMb, 12);
      const bytes = [engine, ...spares].reduce((sum, each) => sum + each.searchBytes(), 0);
      log.mostMb = Math.max(log.mostMb, bytes / megabyte);
      return slice;
    }
    return { hand, stop: () => ((isStopped = true), desk.clear()) };
  }
  function hire() {
    const { hand, stop } = handOn(spares[log.hired++]);
    let slices = 0;
    return {
      async hand(...request) {
        if (slices++ === diesAt) throw new Error('A death on purpose');
        const slice = await hand(...request);
        log.helped += slice.answers.length;
        return slice;
      },
      stop: () => (log.stopped++, stop()),
    };
  }
  const lead = handOn(engine);
  owned({ delete: lead.stop });
  const staffing = { lead: lead.hand, hire, mostHelpers: spares.length, roomMb };
  return { log, found: answerCases([...read(text).summary.cases.keys()], staffing) };
}

async function expectAnswersOfOneCore(text, memoryMb, options) {
  const { log, found } = crewFor(text, memoryMb, options);
  const answers = [];
  for await (const some of found) answers.push(...some);
  const alone = solveAll(read(text)).map((each, index) => [index, { ...each, layers: undefined }]);
  expect(answers.sort(([one], [other]) => one - other)).toEqual(alone);
  expect(log.stopped).toBe(log.hired);
  expect(log.mostMb).toBeLessThanOrEqual(memoryMb);
  return { ...log, statuses: new Set(answers.map(([, { status }]) => status)) };
}

test.each([
  ['light cases', snakeSample],
  ['one heavy case', huge],
])('hires nobody for %s', async (_, text) => {
  expect((await expectAnswersOfOneCore(text, 1024)).hired).toBe(0);
});

test('shares heavy cases out, and answers each once', async () => {
  const { hired, helped } = await expectAnswersOfOneCore(heavy, 1024);
  expect(hired).toBe(2);
  expect(helped).toBeGreaterThan(10);
});

test('a case is out of memory only if it would be so alone, and as far on', async () => {
  const { hired, statuses } = await expectAnswersOfOneCore(heavy + huge + huge + long, 12);
  expect([hired, statuses.has('out of memory')]).toEqual([2, true]);
});

test('cases that outgrow their shares are answered by fewer hands', async () => {
  const { hired, statuses } = await expectAnswersOfOneCore(heavy + huge.repeat(3), 48);
  expect([hired, statuses.has('out of memory')]).toEqual([2, false]);
});

test('the helpers go when the room is taken from them', async () => {
  const { log, found } = crewFor(heavy, 1024, { roomMb: () => (log.helped > 0 ? 0 : 1024) });
  while (log.helped === 0) await found.next();
  await found.next();
  await found.next();
  expect([log.stopped, (await found.next()).done]).toEqual([2, false]);
});

test.each([0, 1, 3])('survives helpers that die in slice %i', async (diesAt) => {
  expect((await expectAnswersOfOneCore(heavy, 1024, { diesAt })).hired).toBe(2);
});

test('stops the helpers when no more answers are wanted', async () => {
  const { log, found } = crewFor(heavy, 1024);
  while (log.hired === 0) await found.next();
  await found.return();
  expect(log.stopped).toBe(2);
});

test.each([
  [1, 1024, 0],
  [2, 1024, 1],
  [64, 1024, 3],
  [8, 192, 1],
  [8, 1, 0],
])('%i cores and %i MB have room for %i helpers', (cores, memoryMb, helpers) => {
  expect(helpersFor(cores, memoryMb)).toBe(helpers);
});
