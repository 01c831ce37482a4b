// A pretend computer: a PATH of stand-in programs, an empty cache and checkout, and no network.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { install } from './stand-in.mjs';

const scripts = join(import.meta.dirname, '../../scripts');

/** Makes a temporary folder the current one, until the test ends. */
export function enterNewFolder(...subfolders) {
  const root = mkdtempSync(join(tmpdir(), 'statewave setup '));
  const folder = join(root, ...subfolders);
  const before = process.cwd();
  mkdirSync(folder, { recursive: true });
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(root, { recursive: true, maxRetries: 3 });
  });
  return folder;
}

/** `programs` maps names to the behaviours of stand-in.mjs. */
export function computer(programs, { env = {}, ...system } = {}) {
  const folder = enterNewFolder();
  const [bin, cache, log] = ['bin', 'cache', 'log'].map((name) => join(folder, name));
  install(bin, programs);
  writeFileSync(log, '');
  for (const name of [
    'CI',
    'CXX',
    'EM_COMPILER_WRAPPER',
    'STATEWAVE_BROWSER',
    'STATEWAVE_FIREFOX',
  ]) {
    vi.stubEnv(name, undefined);
  }
  // Reading more certificates would be most of what each stand-in takes to start.
  vi.stubEnv('NODE_EXTRA_CA_CERTS', undefined);
  const variables = { PATH: bin, STATEWAVE_CACHE: cache, STAND_IN_LOG: log, ...env };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  vi.doMock('../../scripts/toolchain/system.mjs', () => ({
    system: { platform: 'linux', arch: 'x64', isRoot: false, ...system },
  }));
  const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('offline'));
  const say = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  /** Imports a script as a new process would. */
  async function load(...paths) {
    vi.resetModules();
    const exports = {};
    for (const path of paths) Object.assign(exports, await import(join(scripts, `${path}.mjs`)));
    return exports;
  }
  const calls = () => readFileSync(log, 'utf8').split('\n').filter(Boolean);
  return {
    bin,
    fetch,
    load,
    /** Runs an npm script, and gives its refusal, if any. */
    async npm(script) {
      writeFileSync(log, '');
      const { tasks } = await load('tasks');
      return tasks[script]([]).catch((error) => error.message);
    },
    /** The last script's calls of the stand-ins that match. */
    calls: (pattern) => calls().filter((call) => pattern.test(call)),
    said: () => say.mock.calls.join('\n'),
    hasFetched: () => existsSync(cache) || fetch.mock.calls.length > 0,
  };
}
