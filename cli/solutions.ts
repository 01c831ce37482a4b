// The solutions of a file's cases, in order, from the main thread and from helpers in threads.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { CaseDesk, Stint } from '../lib/case-desk';
import { answerCases, helpersFor, type Helper } from '../lib/crew';
import type { Solution } from './solve-desk';
import type { Briefing } from './solve-worker';

// Short, since a helper that waits for more work is not heard meanwhile.
const sliceMs = 2;

function hire(workerData: Briefing): Helper<Solution> {
  const thread = new Worker(new URL('solve-worker.js', import.meta.url), { workerData });
  const life = new AbortController();
  // The lead takes its cases over, and meets for itself any fault that lies in them.
  for (const end of ['error', 'exit']) thread.on(end, () => life.abort());
  return {
    async hand(...request) {
      thread.postMessage(request);
      const [slice] = (await once(thread, 'message', { signal: life.signal })) as [Stint<Solution>];
      return slice;
    },
    stop: () => void thread.terminate(),
  };
}

export async function* solutionsOf(
  count: number,
  desk: CaseDesk<Solution>,
  cores: number,
  briefing: Briefing,
): AsyncGenerator<[index: number, Solution]> {
  const { memory } = briefing.options;
  const answers = answerCases([...Array(count).keys()], {
    lead: (...request) => setImmediate().then(() => desk.work(...request, sliceMs)),
    hire: () => hire(briefing),
    mostHelpers: helpersFor(cores, memory),
    roomMb: () => memory,
  });
  const early = new Map<number, Solution>();
  let next = 0;
  for await (const found of answers) {
    for (const [index, solution] of found) early.set(index, solution);
    for (let solution; (solution = early.get(next)); early.delete(next++)) yield [next, solution];
  }
}
