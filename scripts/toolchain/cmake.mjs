// The CMake builds, each in its own folder under build/.
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { provideEmscripten } from './emscripten.mjs';
import { installFromDebian, provide, run, say } from './programs.mjs';

const provideCmake = () => provide({ names: ['cmake'], conda: 'cmake', debian: 'cmake' });

export const provideCompiler = () =>
  provide({ names: [process.env['CXX'] ?? 'c++', 'clang++', 'g++'], debian: 'g++' });

/**
 * @param {string} folder
 * @param {string[]} definitions
 * @param {import('./emscripten.mjs').Emscripten} [emscripten]
 */
async function build(folder, definitions, emscripten) {
  const cmake = await provideCmake();
  const launcher = emscripten?.launcher ?? [];
  if (!existsSync(join(folder, 'build.ninja'))) {
    const ninja = await provide({ names: ['ninja'], conda: 'ninja', debian: 'ninja-build' });
    await run([
      ...(emscripten ? [...launcher, emscripten.emcmake] : []),
      ...[cmake, '-S', '.', '-B', folder, '-G', 'Ninja', '--log-level=WARNING'],
      ...[`CMAKE_MAKE_PROGRAM=${ninja}`, ...definitions].map((definition) => `-D${definition}`),
    ]);
  }
  // --emit-tsd runs the first tsc on the PATH against Emscripten's own types, which a newer rejects.
  const ownTools = emscripten ? [join(emscripten.root, 'node_modules', '.bin')] : [];
  const PATH = [...ownTools, process.env['PATH']].join(delimiter);
  await run([...launcher, cmake, '--build', folder], { PATH });
}

export async function buildEngine() {
  say('Compiling the solvers to WebAssembly');
  await build('build/wasm', ['CMAKE_BUILD_TYPE=Release'], await provideEmscripten());
}

export async function buildNativeTests() {
  say('Compiling the C++ tests');
  const compiler = await provideCompiler();
  const input = '#include <gtest/gtest.h>';
  const probe = await execa(compiler, ['-E', '-x', 'c++', '-'], { input, reject: false });
  // Failing this too, CMake downloads GoogleTest.
  if (probe.failed) await installFromDebian('libgtest-dev');
  await build('build/tests', ['STATEWAVE_TESTS=ON', `CMAKE_CXX_COMPILER=${compiler}`]);
}

export async function buildNativeBenchmark() {
  say('Compiling the native benchmark');
  const compiler = `CMAKE_CXX_COMPILER=${await provideCompiler()}`;
  await build('build/bench', ['CMAKE_BUILD_TYPE=Release', compiler]);
}

/** @param {string[]} args */
export async function runNativeTests(args) {
  const ctest = join(dirname(await provideCmake()), 'ctest');
  await run([ctest, '--test-dir', 'build/tests', '--output-on-failure', '-j', '2', ...args]);
}
