// No process outlives the command. Each holds a connection to the test, which closes as it ends.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../command';
import { nodeFile, script, startStress, stress } from './stress';

async function watchFamily(...role) {
  const family = { born: 0, alive: new Set() };
  const server = createServer((socket) => {
    family.born++;
    family.alive.add(socket);
    socket.on('close', () => family.alive.delete(socket)).on('error', () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    family.alive.forEach((socket) => socket.destroy());
    server.close();
  });
  return { family, command: nodeFile('family.js', String(server.address().port), ...role) };
}

const posixTest = test.skipIf(process.platform === 'win32');

test('a time-out ends the children too', async () => {
  const { family, command } = await watchFamily();
  const { running } = startStress('snake', command, '--time-limit', '3');
  await expect.poll(() => family.alive.size, { timeout: 60_000 }).toBe(3);
  const first = [...family.alive];
  await expect.poll(() => first.filter((socket) => family.alive.has(socket))).toEqual([]);
  running.kill('SIGINT');
  await running;
});

posixTest('a time-out ends a child that has left both its group and its parent', async () => {
  const { family, command } = await watchFamily('orphans');
  const { running } = startStress('snake', command, '--time-limit', '3');
  await expect.poll(() => family.born, { timeout: 60_000 }).toBeGreaterThanOrEqual(4);
  const first = [...family.alive];
  await expect.poll(() => first.filter((socket) => family.alive.has(socket))).toEqual([]);
  running.kill('SIGINT');
  await running;
});

posixTest('a program that ends takes its children with it', async () => {
  const { family, command } = await watchFamily('leaves');
  expect((await stress('eight', command)).stdout).toMatch(/^Missing output/);
  expect(family.born).toBeGreaterThan(1);
  await expect.poll(() => family.alive.size).toBe(0);
});

posixTest.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s ends the program and its children', async (signal, status) => {
  const { family, command } = await watchFamily();
  const { running } = startStress('snake', command);
  await expect.poll(() => family.alive.size).toBe(3);
  running.kill(signal);
  expect(await running).toMatchObject({ exitCode: status, stdout: '', stderr: '' });
  await expect.poll(() => family.alive.size).toBe(0);
});

posixTest('Ctrl-C while shrinking reports what has been found', async () => {
  const mark = join(scratchFolder(), 'ran');
  const interruptsSecondRun = script(`
    if (fs.existsSync(process.argv[1])) process.kill(process.ppid, 'SIGINT'), setInterval(() => {}, 1000);
    else fs.writeFileSync(process.argv[1], ''), fs.readFileSync(0), console.log('999');`);
  const { exitCode, stdout, saved } = await stress('snake', [...interruptsSecondRun, mark]);
  expect(exitCode).toBe(130);
  expect(stdout).toMatch(/^Wrong answer[^]*Shrinking was cut short/);
  expect(stdout).toContain(saved);
});
