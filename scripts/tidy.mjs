// clang-tidy over every C++ file but those that have passed before exactly as they are.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { filesMatching } from './cpp-files.mjs';
import { cacheFolder } from './toolchain/cache.mjs';
import { build, engineTools, forEngine, forTests, nativeTools } from './toolchain/cmake.mjs';
import { ask, run, say } from './toolchain/programs.mjs';
import { compiler } from './toolchain/tools/compiler.mjs';
import { clangTidy } from './toolchain/tools/linters.mjs';

/** @import { Toolbox } from './toolchain/provide.mjs' */

export const tidyTools = [clangTidy, ...nativeTools, ...engineTools];

const hostFolder = 'build/tidy/host';
const wasmFolder = 'build/tidy/wasm';
const passedFolder = join(cacheFolder, 'tidied');

/**
 * Has CMake list each file's flags, without another compiler's precompiled headers.
 * @param {Toolbox} toolbox
 */
async function writeCompileCommands(toolbox) {
  const definitions = ['-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON'];
  await build(hostFolder, await forTests(toolbox), definitions, 'build.ninja');
  await build(wasmFolder, forEngine(toolbox), definitions, 'build.ninja');
}

/** The bindings compile only for WebAssembly, against the headers that em++ adds by itself. */
function emscriptenOptions() {
  const cache = readFileSync(join(wasmFolder, 'CMakeCache.txt'), 'utf8');
  // Emscripten's toolchain file makes its sysroot the place to install into.
  const sysroot = /^CMAKE_INSTALL_PREFIX:PATH=(.+)$/m.exec(cache)?.[1];
  if (!sysroot) throw new Error(`${wasmFolder} does not name Emscripten's sysroot.`);
  const flags = [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${join(sysroot, 'include', 'compat')}`,
  ];
  return ['-p', wasmFolder, ...flags.map((flag) => `--extra-arg=${flag}`)];
}

/** @param {unknown[]} parts */
const digest = (parts) => createHash('sha256').update(JSON.stringify(parts)).digest('hex');

/** @param {string} file */
const nameAndText = (file) => [file, readFileSync(file, 'utf8')];

/**
 * Stands for all that a file's findings depend on besides its own text.
 * @param {Toolbox} toolbox
 */
async function digestOfSurroundings(toolbox) {
  const versions = [clangTidy, compiler].map((tool) => ask(toolbox.get(tool), ['--version']));
  const shared = filesMatching(/(\.hpp|\.clang-tidy|CMakeLists\.txt)$/);
  const files = ['.clang-tidy', 'CMakeLists.txt', ...shared].map(nameAndText);
  return digest([await Promise.all(versions), files]);
}

/** @param {Toolbox} toolbox */
export async function tidy(toolbox) {
  await writeCompileCommands(toolbox);
  const surroundings = await digestOfSurroundings(toolbox);
  const checks = filesMatching(/\.cpp$/).map((file) => {
    const isBinding = file.startsWith(join('wasm', 'bindings') + sep);
    const args = ['--quiet', ...(isBinding ? emscriptenOptions() : ['-p', hostFolder]), file];
    return {
      file,
      args,
      pass: join(passedFolder, digest([surroundings, args, nameAndText(file)])),
    };
  });
  const waiting = checks.filter(({ pass }) => !existsSync(pass));
  say(
    `Running clang-tidy on ${waiting.length} of ${checks.length} files; the rest are as they passed`,
  );
  mkdirSync(passedFolder, { recursive: true });
  /** @type {string[]} */
  const failed = [];
  async function work() {
    for (let check = waiting.shift(); check; check = waiting.shift()) {
      const { file, args, pass } = check;
      // Going on after a failure shows all the findings in one run.
      await run([toolbox.get(clangTidy).path, ...args]).then(
        () => writeFileSync(pass, ''),
        () => failed.push(file),
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new Error(`clang-tidy found fault with ${failed.join(', ')}.`);
}
