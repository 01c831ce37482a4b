// Which files clang-tidy is spared.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { computer } from './computer';
import { install } from './stand-in.mjs';

test('a file is checked again unless it passed with everything as it is', async () => {
  const pc = computer({
    cmake: { version: '3.25.1' },
    ninja: { version: '1.11.1' },
    emcc: { version: '3.1.58' },
    emcmake: {},
    'c++': {},
    'clang-tidy': { version: '22.1.8', fails: 'faulty' },
  });
  for (const folder of ['wasm', 'tests']) mkdirSync(folder);
  const shared = ['.clang-tidy', 'CMakeLists.txt', 'wasm/a.hpp'];
  for (const file of [...shared, 'wasm/a.cpp', 'wasm/b.cpp', 'tests/faulty.cpp']) {
    writeFileSync(file, '');
  }
  async function checked() {
    expect(await pc.npm('lint:tidy')).toMatch(/found fault with tests.faulty\.cpp\.$/);
    const calls = pc.calls(/^clang-tidy .+cpp$/);
    return calls.map((call) => /(\w+)\.cpp$/.exec(call)[1]).sort();
  }

  expect(await checked()).toEqual(['a', 'b', 'faulty']);
  appendFileSync('wasm/b.cpp', ' ');
  expect(await checked()).toEqual(['b', 'faulty']);
  for (const file of shared) {
    appendFileSync(file, ' ');
    expect(await checked(), file).toEqual(['a', 'b', 'faulty']);
  }
  install(pc.bin, { 'clang-tidy': { version: '22.1.9', fails: 'faulty' } });
  expect(await checked()).toEqual(['a', 'b', 'faulty']);
});
