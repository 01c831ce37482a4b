// The tarball, installed outside the checkout and run with nothing but Node on the PATH.
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { compilers, folderOf } from '../lib/program/files';
import { snakeSample } from './support/inputs';

const folder = await mkdtemp(join(tmpdir(), 'statewave package '));
const inFolder = execa({ cwd: folder, env: { PATH: dirname(process.execPath) }, reject: false });
const statewave = (args, options) =>
  inFolder(join(folder, 'node_modules', '.bin', 'statewave'), args, options);

beforeAll(async () => {
  await execa('npm', ['pack', '--ignore-scripts', '--pack-destination', folder]);
  const [tarball] = await readdir(folder);
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  await execa('npm', ['install', '--prefer-offline', '--no-audit', `./${tarball}`], {
    cwd: folder,
  });
}, 300_000);
afterAll(() => rm(folder, { recursive: true }));

test('solves what it generates', async () => {
  const { stdout: input } = await statewave(['generate', '--puzzle', 'escape', '--cases', '3']);
  expect((await statewave(['solve'], { input })).stdout).toMatch(/^(-?\d+\s*){3}$/);
});

test('stresses a program', async () => {
  const program = [process.execPath, '-e', 'console.log(-1)'];
  const { exitCode, stdout } = await statewave(['stress', '--puzzle', 'snake', '--', ...program]);
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/wrong answer/i)]);
});

test('serves the page', async () => {
  const bin = join(folder, 'node_modules', 'statewave', 'dist', 'node', 'statewave.js');
  const server = inFolder(process.execPath, [bin, 'serve', '--port', '0']);
  onTestFinished(async () => void (server.kill(), await server));
  const { value: line } = await server.iterable().next();
  const address = /http:\S+/.exec(line)[0];
  const html = await (await fetch(address)).text();
  const script = await fetch(new URL(/<script[^>]+src="([^"]+)"/.exec(html)[1], address));
  expect(script.status).toBe(200);
  // The compilers come from their own packages.
  const compiler = await fetch(new URL(`${folderOf(compilers.python)}/pyodide-lock.json`, address));
  expect(await compiler.json()).toHaveProperty('packages');
  expect(await readdir(join(folder, 'node_modules/statewave/dist/web'))).not.toContain('compilers');
  expect(await (await fetch(new URL('licences.md', address))).text()).toMatch(
    /## preact[^]*## musl/,
  );
});

const script = `
import { JudgeInput, loadEngine } from 'statewave';
const engine = await loadEngine();
const input = new JudgeInput(engine, ${JSON.stringify(snakeSample)});
const search = new engine.Search(input.puzzle(0), {});
while (search.status() === 'running') search.step();
console.log(search.route(), search.takeLayers().sizes.join());
`;

test('steps a search from a script', async () => {
  await writeFile(join(folder, 'step.js'), script);
  expect((await inFolder(process.execPath, ['step.js'])).stdout).toBe('URRD 1,2,3,5,9');
});

test('has types that accept that script and refuse a wrong one', async () => {
  await writeFile(join(folder, 'step.ts'), `${script}search.status() === 'finished';`);
  const tsc = [
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'node20',
  ];
  const { stdout } = await inFolder(process.execPath, [...tsc, 'step.ts']);
  expect(stdout.split('\n')).toEqual([expect.stringMatching(/^step\.ts\(8,1\).+"finished"/)]);
});
