// How the page behaves during a long search, and after it.
import { max, median, min, quantile } from 'd3-array';
import { largest, stored } from '../cases.js';
import { duration, table } from '../format.js';

const seekFrames = 240;
const small = stored('snake/sample');

export const textsOf = ({ input, expected }) => ({ input, expected });
export const probe = (page, name, argument) =>
  page.evaluate(([name, argument]) => window.probe[name](argument), [name, argument]);

/** From a trace, since the Long Tasks API tells nothing of tasks under 50 ms. */
export async function withLongestTask(browser, page, work) {
  const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await browser.startTracing(page, { categories });
  await page.evaluate(() => void performance.mark('main thread'));
  const result = await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mark = traceEvents.find(({ name }) => name === 'main thread');
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts }) =>
      name === 'RunTask' && pid === mark.pid && tid === mark.tid && ts > mark.ts,
  );
  const longest = (field) => max(tasks, (task) => task[field]) / 1000;
  return { ...result, taskMs: longest('dur'), taskCpuMs: longest('tdur') };
}

export async function measureResponsiveness(browser, page) {
  await probe(page, 'solve', textsOf(small));
  const search = await withLongestTask(browser, page, () => probe(page, 'watch', textsOf(largest)));
  const frames = await probe(page, 'seek', seekFrames);
  await probe(page, 'solve', textsOf(small));
  const cancelMs = await probe(page, 'cancel', {
    input: largest.input,
    afterMs: search.answerMs / 3,
    next: textsOf(small),
  });
  return { ...search, frames, cancelMs };
}

export function responsivenessTable(runs) {
  const row = (name, of, show = duration) => [name, show(min(runs, of)), show(max(runs, of))];
  return table(
    [`On \`${largest.name}\``, 'Least', `Most of ${runs.length}`],
    [
      row('Paste to the first painted layer', (run) => run.firstLayerMs),
      row('Paste to the answer', (run) => run.answerMs),
      row('Progress reports shown', (run) => run.progressReports, String),
      row('Longest main-thread task', (run) => run.taskMs),
      row('Longest main-thread task, in processor time', (run) => run.taskCpuMs),
      row('Frame while seeking, median', (run) => median(run.frames)),
      row('Frame while seeking, 95th percentile', (run) => quantile(run.frames, 0.95)),
      row('Frame while seeking, longest', (run) => max(run.frames)),
      row("Cancel: a small paste to that paste's answer", (run) => run.cancelMs),
    ],
  );
}
