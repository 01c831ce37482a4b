// The flags that the real CMake chooses. Nothing is compiled.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { configure, engineTools, forEngine } from '../../scripts/toolchain/cmake.mjs';
import { provide } from '../../scripts/toolchain/provide.mjs';
import { enterNewFolder } from './computer';

test('only the searches are built for speed, wherever the checkout is', async () => {
  const checkout = process.cwd();
  enterNewFolder('research', 'wasm', 'search');
  for (const name of ['CMakeLists.txt', 'wasm']) {
    cpSync(join(checkout, name), name, { recursive: true });
  }
  await configure('build', forEngine(await provide(engineTools)));

  const commands = JSON.parse(readFileSync('build/compile_commands.json', 'utf8'));
  const levelOf = (source) =>
    commands
      .find(({ file }) => file.replaceAll('\\', '/').endsWith(source))
      .command.match(/ -O\w/g)
      .at(-1)
      .trim();
  const small = ['reading/reader.cpp', 'bindings/search.cpp'];
  const fast = ['search/search.cpp', 'puzzles/searches.cpp', 'engine/puzzle_search.cpp'];
  expect([...small, ...fast].map(levelOf)).toEqual(['-Oz', '-Oz', '-O3', '-O3', '-O3']);
});
