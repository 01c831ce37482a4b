// The formatters and linters, over the source and the tests alike.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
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

async function clangTidy() {
  await buildNativeTests();
  const tidy = await provideClangTool('clang-tidy');
  const waiting = cppFiles().filter((file) => file.endsWith('.cpp'));
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      await run([tidy, '--quiet', '-p', 'build/tests', file]);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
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
  say('Running clang-tidy');
  await clangTidy();
}
