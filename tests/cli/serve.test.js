import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { statewave } from './command';

let server;
let address;

beforeAll(async () => {
  server = statewave(['serve', '--port', '0']);
  const [printed] = await once(server.stdout, 'data');
  address = new URL(/http:\/\/127\.0\.0\.1:\d+\//.exec(String(printed))[0]);
}, 60_000);

afterAll(async () => {
  server.kill();
  await server;
});

test('serves the page at the loopback address that it prints', async () => {
  const response = await fetch(address);
  expect(response.headers.get('content-type')).toContain('text/html');
  expect(await response.text()).toContain('<title>Statewave</title>');
});

test('serves nothing from beside the page', async () => {
  expect((await fetch(new URL('..%2Fnode%2Fstatewave.js', address))).status).toBe(404);
});

test('says so when its port is taken', async () => {
  const { exitCode, stderr } = await statewave(['serve', '--port', address.port]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain(`cannot listen on port ${address.port}`);
});
