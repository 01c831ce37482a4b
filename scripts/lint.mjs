// The formatters and linters, over the source and the tests alike.
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { buildEngine, buildNativeTests } from './toolchain/cmake.mjs';
import { provide, run, say } from './toolchain/programs.mjs';

/** @param {'clang-format' | 'clang-tidy'} tool */
const provideClangTool = (tool) => provide({ names: [`${tool}-19`], debian: `${tool}-19` });

const cppFiles = () =>
  ['wasm', 'tests'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.[ch]pp$/.test(file))
      .map((file) => join(folder, file)),
  );

/** The bindings compile only for WebAssembly, against the headers that em++ adds by itself. */
function emscriptenOptions() {
  const cache = readFileSync('build/wasm/CMakeCache.txt', 'utf8');
  // Emscripten's toolchain file makes its sysroot the place to install into.
  const sysroot = /^CMAKE_INSTALL_PREFIX:PATH=(.+)$/m.exec(cache)?.[1];
  if (!sysroot) throw new Error("build/wasm does not name Emscripten's sysroot.");
  const flags = [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${join(sysroot, 'include', 'compat')}`,
  ];
  return ['-p', 'build/wasm', ...flags.map((flag) => `--extra-arg=${flag}`)];
}

async function clangTidy() {
  await buildNativeTests();
  const tidy = await provideClangTool('clang-tidy');
  const waiting = cppFiles().filter((file) => file.endsWith('.cpp'));
  /** @type {string[]} */
  const failed = [];
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const isBinding = dirname(file) === join('wasm', 'bindings');
      const options = isBinding ? emscriptenOptions() : ['-p', 'build/tests'];
      // Going on after a failure shows all the findings in one run.
      await run([tidy, '--quiet', ...options, file]).catch(() => failed.push(file));
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new Error(`clang-tidy found fault with ${failed.join(', ')}.`);
}

export async function format() {
  await run([await provideClangTool('clang-format'), '-i', ...cppFiles()]);
  await run(['prettier', '--write', '--log-level=warn', '.']);
}

export async function lint() {
  // The linters read the types that this generates.
  await buildEngine();
  say('Checking the formatting');
  await run([await provideClangTool('clang-format'), '--dry-run', '--Werror', ...cppFiles()]);
  await run(['prettier', '--check', '.']);
  say('Running ESLint');
  await run(['eslint', '--max-warnings=0', '.']);
  say('Running Stylelint');
  await run(['stylelint', 'web/**/*.css']);
  say('Running actionlint');
  await run([await provide({ names: ['actionlint'], conda: 'actionlint' })]);
  say('Running clang-tidy');
  await clangTidy();
}
