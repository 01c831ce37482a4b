import { once } from 'node:events';
import { createServer } from 'node:http';

/** Runs `use` with the address of a server of the test's own. */
export async function withHost(handle, use) {
  const server = createServer((request, response) => handle(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await use(`http://127.0.0.1:${server.address().port}/`);
  } finally {
    server.close().closeAllConnections();
  }
}
