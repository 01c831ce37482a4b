// The longest call of each kind to the page's worker, while every view and tool is used on big cases.
import { setTimeout } from 'node:timers/promises';
import { max } from 'd3-array';
import { largest } from '../cases.js';
import { duration, table } from '../format.js';
import { largestCases } from '../largest-cases.js';
import { reloadWithWorkerHook } from './heaps.js';
import { probe, textsOf } from './responsiveness.js';

const searches = {
  [largest.name]: textsOf(largest),
  'labyrinth/open': { input: largestCases['labyrinth/open'].input, expected: 'YES\n1998' },
  'labyrinth/winding': { input: largestCases['labyrinth/winding'].input, expected: 'YES\n500499' },
  'escape/ten-keys': textsOf(largestCases['escape/ten-keys']),
};
const worthListingMs = 20;
const quietMs = 400;

/** In a worker: from the arrival of a call to the sending of its result. */
function timeCalls() {
  const log = new BroadcastChannel('calls');
  const { addEventListener, postMessage } = MessagePort.prototype;
  let call;
  MessagePort.prototype.addEventListener = function (type, listener) {
    addEventListener.call(this, type, (event) => {
      call = { method: event.data.path[0], began: performance.now() };
      log.postMessage({});
      listener(event);
    });
  };
  MessagePort.prototype.postMessage = function (...message) {
    postMessage.apply(this, message);
    log.postMessage({ method: call.method, ms: performance.now() - call.began });
  };
}

/** In the page. */
function gatherCalls() {
  const calls = (window.calls = { longest: {}, isBusy: false, lastAt: 0 });
  calls.log = new BroadcastChannel('calls');
  calls.log.onmessage = ({ data: { method, ms } }) => {
    Object.assign(calls, { isBusy: !method, lastAt: performance.now() });
    if (method) calls.longest[method] = Math.max(calls.longest[method] ?? 0, ms);
  };
}

/** Not every case has every control. */
async function useEverything(page, output) {
  const inspector = page.getByRole('region', { name: 'Inspector' });
  const named = (role, name) => page.getByRole(role, { name, exact: true });

  async function settle() {
    await setTimeout(quietMs);
    const isQuiet = (ms) => !window.calls.isBusy && performance.now() > window.calls.lastAt + ms;
    await page.waitForFunction(isQuiet, quietMs, { polling: 100, timeout: 300_000 });
  }
  async function click(control) {
    if (!(await control.first().isVisible()) || !(await control.first().isEnabled())) return;
    await control.first().click();
    await settle();
  }
  async function press(...names) {
    for (const name of names) await click(named('button', name));
  }
  async function everyView() {
    for (const view of ['Floors', 'Map', 'Board']) await click(named('radio', view));
  }
  async function everyOption(menu) {
    const count = (await menu.isVisible()) ? await menu.locator('option').count() : 0;
    for (let index = 0; index < count; index++) {
      await menu.selectOption({ index });
      await settle();
    }
  }
  async function seek(share) {
    await probe(page, 'seekTo', share);
    await settle();
  }

  await press('First layer');
  await everyView();
  for (const share of [0.5, 1]) {
    await seek(share);
    await click(page.getByRole('img', { name: /^Board/ }));
    await press('Whole frontier', 'Next page');
    await click(inspector.getByRole('button', { name: /^State/ }));
    await click(named('radio', 'Encoding'));
    await press('Back to the list');
  }
  await press('Last layer', 'Why?');
  await seek(0.1);
  await press('Queue');
  await everyOption(named('combobox', 'Method'));
  await press('Race');
  for (const method of await inspector.getByRole('radio').all()) {
    await click(method);
    await everyView();
  }
  await press('Try it', 'Hint', 'What if');
  await everyOption(named('combobox', 'Mistake'));
  await everyView();
  await press('My code', 'Check');
  await named('textbox', "Your program's output").fill(output);
  await settle();
  await press('Tests', 'Edit');
  await click(page.getByRole('img', { name: /^Board/ }));
}

async function longestCalls(page, search) {
  await page.addInitScript(gatherCalls);
  await reloadWithWorkerHook(page, timeCalls);
  await probe(page, 'solve', search);
  await useEverything(page, '7');
  return page.evaluate(() => window.calls.longest);
}

export async function callsTable(visit, names = Object.keys(searches)) {
  const columns = [];
  for (const name of names) columns.push(await visit((page) => longestCalls(page, searches[name])));
  const longest = (method) => max(columns, (column) => column[method]);
  const methods = [...new Set(columns.flatMap(Object.keys))];
  const listed = methods.filter((method) => longest(method) >= worthListingMs);
  const others = methods.filter((method) => !listed.includes(method));
  const row = (name, among) => [
    name,
    ...columns.map((column) => {
      const ms = max(among, (method) => column[method]);
      return ms === undefined ? '' : duration(ms);
    }),
  ];
  return table(
    ['The longest call to the worker', ...names.map((name) => `\`${name}\``)],
    [
      ...listed
        .sort((one, other) => longest(other) - longest(one))
        .map((method) => row(`\`${method}\``, [method])),
      row(`The other ${others.length} kinds`, others),
    ],
  );
}
