// The memory of a page and its workers after garbage collection, through the DevTools protocol.
import { on } from 'node:events';

const replyMs = 30_000;

/** Playwright has no session for a worker, so its commands travel inside the page's. */
async function attach(session, { targetId }) {
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  let lastId = 0;
  return async (method, params) => {
    const id = ++lastId;
    const signal = AbortSignal.timeout(replyMs);
    const replies = on(session, 'Target.receivedMessageFromTarget', { signal });
    const message = JSON.stringify({ id, method, params });
    await session.send('Target.sendMessageToTarget', { sessionId, message });
    for await (const [event] of replies) {
      const reply = JSON.parse(event.message);
      if (event.sessionId !== sessionId || reply.id !== id) continue;
      if (reply.error) throw new Error(`${method}: ${reply.error.message}`);
      return reply.result;
    }
  };
}

async function heapBytes(send) {
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

async function wasmBytes(send) {
  const expression = 'wasmMemory.buffer.byteLength';
  const { result, exceptionDetails } = await send('Runtime.evaluate', { expression });
  if (exceptionDetails) throw new Error("A worker's WebAssembly memory was not found.");
  return result.value;
}

function keepWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    const exported = Object.values(instance.exports);
    globalThis.wasmMemory = exported.find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
}

/** Reloads, with a function that is run before each worker's script. */
export async function reloadWithWorkerHook(page, run) {
  await page.addInitScript((hook) => {
    // A worker's code is made into a blob.
    globalThis.Blob = new Proxy(Blob, {
      construct: (Target, [parts, options]) =>
        new Target(options?.type?.includes('javascript') ? [hook, ...parts] : parts, options),
    });
  }, `(${run})();`);
  await page.reload({ waitUntil: 'networkidle' });
}

/** Heap usage leaves WebAssembly's memory out. */
export const exposeWasmMemory = (page) => reloadWithWorkerHook(page, keepWasmMemory);

export async function heapsOf(page) {
  const session = await page.context().newCDPSession(page);
  const pageHeap = await heapBytes((method) => session.send(method));
  const { nodes } = await session.send('Memory.getDOMCounters');
  const { targetInfos } = await session.send('Target.getTargets');
  const workers = targetInfos.filter(({ type }) => type === 'worker');
  const heaps = { pageHeap, nodes, workers: workers.length, workerHeap: 0, wasm: 0 };
  for (const worker of workers) {
    const send = await attach(session, worker);
    heaps.workerHeap += await heapBytes(send);
    heaps.wasm += await wasmBytes(send);
  }
  await session.detach();
  return heaps;
}
