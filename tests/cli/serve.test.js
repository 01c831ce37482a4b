import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { badHeight, casePath, snakeSample } from '../support/inputs';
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

test.each([
  ['localhost:5273', 200],
  ['[::1]', 200],
  ['example.test', 403],
  ['localhost.example.test', 403],
])('a request that names the host %s gets %i', async (host, status) => {
  const [response] = await once(get(address, { headers: { host } }), 'response');
  expect(response.resume().statusCode).toBe(status);
});

test.each(['bytes=5-2', 'bytes=-', 'bytes=a-b'])('outlives the range %s', async (range) => {
  expect((await fetch(address, { headers: { range } })).status).toBe(200);
  expect((await fetch(address)).status).toBe(200);
});

test('has no input.txt without a file', async () => {
  expect((await fetch(new URL('input.txt', address))).status).toBe(404);
});

test('with a file, serves its text and sends the page to it', async () => {
  const running = statewave(['serve', casePath('snake/sample.in'), '--port', '0']);
  onTestFinished(() => running.kill() && running);
  const [printed] = await once(running.stdout, 'data');
  const [withFile] = /http:\/\/127\.0\.0\.1:\d+\/#file\b/.exec(String(printed));
  const file = await fetch(new URL('input.txt', withFile));
  expect(await file.text()).toBe(snakeSample);
  expect(file.headers.has('access-control-allow-origin')).toBe(false);
  const { headers } = await fetch(withFile, { redirect: 'manual' });
  expect(headers.get('location')).toBe('/index.html#file');
  expect(await (await fetch(withFile)).text()).toContain('<title>Statewave</title>');
});

test.each([
  [casePath('absent.in'), 'absent.in: cannot be read'],
  ['-', '<stdin>:3:2: 5 is not a crate height'],
])('refuses the file %s as solve does', async (file, cause) => {
  const { exitCode, stdout, stderr } = await statewave(['serve', file, '--port', '0'], badHeight);
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
});
