// All the script of sandbox.html. The frame has no origin, and so no saved data, and its policy
// allows no network. The workers that it starts inherit both.

/** @type {Map<number, Worker>} */
const workers = new Map();

/** @param {MessageEvent<import('./orders').Order>} order */
function obey({ data: { id, start } }) {
  workers.get(id)?.terminate();
  workers.delete(id);
  if (!start) return;
  const worker = new Worker(
    URL.createObjectURL(new Blob([start.script], { type: 'text/javascript' })),
  );
  worker.postMessage(start.outfit, [start.outfit.port]);
  workers.set(id, worker);
}

// Outside a sandboxed frame it would run anyone's script with the page's own rights.
if (self.origin === 'null') {
  addEventListener('message', ({ source, ports: [port] }) => {
    if (source === parent && port) port.onmessage = obey;
  });
}
