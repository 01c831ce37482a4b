// The CMake builds, each in its own folder under build/.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { run, say } from './programs.mjs';
import { canInstallFromDebian, installFromDebian } from './sources.mjs';
import { ccache, cmake, ninja } from './tools/build.mjs';
import { compiler, hasGoogleTest, hasSanitisers } from './tools/compiler.mjs';
import { emscripten } from './tools/emscripten.mjs';

/** @import { Toolbox } from './provide.mjs' */

/**
 * How to call CMake for one compiler.
 * @typedef {object} Setup
 * @property {string[]} configure
 * @property {string[]} build
 * @property {NodeJS.ProcessEnv} env
 */

export const engineTools = [cmake, ninja, ccache, emscripten];
export const nativeTools = [compiler, cmake, ninja, ccache];

const cacheSettings = {
  // So that one checkout gains from another's work.
  CCACHE_BASEDIR: process.cwd(),
  CCACHE_NOHASHDIR: 'true',
  // What ccache's manual asks for where headers are precompiled.
  CCACHE_SLOPPINESS: 'pch_defines,time_macros,include_file_ctime,include_file_mtime',
};

/**
 * CMake reads a backslash as an escape.
 * @param {string} name
 * @param {string} path
 */
const definePath = (name, path) => `-D${name}=${path.replaceAll(sep, '/')}`;

/** @param {Toolbox} toolbox */
const generate = (toolbox) => [
  ...[toolbox.get(cmake).path, '-S', '.', '-G', 'Ninja', '--log-level=WARNING'],
  definePath('CMAKE_MAKE_PROGRAM', toolbox.get(ninja).path),
];

/**
 * @param {Toolbox} toolbox
 * @returns {Setup}
 */
export function forEngine(toolbox) {
  const { path, launcher = [], env } = toolbox.get(emscripten);
  // The cache goes round the Clang inside em++, which is a script.
  const definitions = ['-DCMAKE_BUILD_TYPE=Release', '-DCMAKE_CXX_COMPILER_LAUNCHER='];
  return {
    configure: [...launcher, join(dirname(path), 'emcmake'), ...generate(toolbox), ...definitions],
    build: [...launcher, toolbox.get(cmake).path],
    env: { ...env, ...cacheSettings, EM_COMPILER_WRAPPER: toolbox.find(ccache)?.path },
  };
}

/**
 * @param {Toolbox} toolbox
 * @param {string[]} definitions
 * @returns {Setup}
 */
function forHost(toolbox, definitions) {
  const cache = toolbox.find(ccache);
  return {
    configure: [
      ...generate(toolbox),
      definePath('CMAKE_CXX_COMPILER', toolbox.get(compiler).path),
      ...(cache ? [definePath('CMAKE_CXX_COMPILER_LAUNCHER', cache.path)] : []),
      ...definitions,
    ],
    build: [toolbox.get(cmake).path],
    env: cacheSettings,
  };
}

/** @param {Toolbox} toolbox */
export async function forTests(toolbox) {
  if (canInstallFromDebian() && !(await hasGoogleTest(toolbox.get(compiler)))) {
    await installFromDebian('libgtest-dev').catch(() => say('CMake will download GoogleTest'));
  }
  return forHost(toolbox, ['-DSTATEWAVE_TESTS=ON']);
}

/**
 * Starts the folder afresh if it was set up in another way, since CMake keeps its first compiler.
 * @param {string} folder
 * @param {Setup} setup
 * @param {string[]} [definitions]
 */
export async function configure(folder, setup, definitions = []) {
  const command = [...setup.configure, ...definitions, '-B', folder];
  const record = join(folder, 'configured-by.txt');
  const wanted = [process.cwd(), ...command].join('\n');
  if (existsSync(record) && (await readFile(record, 'utf8')) === wanted) return;
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await run(command, setup.env);
  await writeFile(record, wanted);
}

/**
 * @param {string} folder
 * @param {Setup} setup
 * @param {string[]} [definitions]
 * @param {string} [target]
 */
export async function build(folder, setup, definitions, target = 'all') {
  await configure(folder, setup, definitions);
  await run([...setup.build, '--build', folder, '--target', target], setup.env);
}

/** @param {Toolbox} toolbox */
export async function buildEngine(toolbox) {
  say('Compiling the solvers to WebAssembly');
  if (!existsSync('build/wasm/engine.wasm')) {
    say("Emscripten's first link on a machine also builds its libraries: allow a few minutes");
  }
  await build('build/wasm', forEngine(toolbox));
}

/** @param {Toolbox} toolbox */
export async function buildNativeTests(toolbox) {
  say('Compiling the C++ tests');
  const cxx = toolbox.get(compiler);
  const canSanitise = await hasSanitisers(cxx);
  if (!canSanitise) say(`${cxx.path} has no ASan and UBSan, so the C++ tests run without them`);
  const sanitisers = `-DSTATEWAVE_SANITISERS=${canSanitise ? 'ON' : 'OFF'}`;
  await build('build/tests', await forTests(toolbox), [sanitisers]);
}

/** @param {Toolbox} toolbox */
export async function buildNativeBenchmark(toolbox) {
  say('Compiling the native benchmark');
  await build('build/bench', forHost(toolbox, ['-DCMAKE_BUILD_TYPE=Release']));
}

/**
 * @param {Toolbox} toolbox
 * @param {string[]} args
 */
export async function runNativeTests(toolbox, args) {
  const ctest = join(dirname(toolbox.get(cmake).path), 'ctest');
  const jobs = ['-j', String(availableParallelism())];
  await run([ctest, '--test-dir', 'build/tests', '--output-on-failure', ...jobs, ...args]);
}
