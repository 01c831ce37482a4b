// The host's C++ compiler, which is judged by what it can build.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ask } from '../programs.mjs';
import { debian } from '../sources.mjs';
import { system } from '../system.mjs';

/** @import { Program } from '../programs.mjs' */
/** @import { Tool } from '../provide.mjs' */

// The parts of C++20 that came last to the compilers and their libraries.
const cpp20 = `
#include <bit>
#include <memory_resource>
#include <ranges>
#include <span>
int main() {
  std::pmr::monotonic_buffer_resource arena;
  const unsigned numbers[] = {0};
  auto bits = std::span(numbers) | std::views::transform([](unsigned n) { return std::popcount(n); });
  return std::bit_cast<int>(bits.front());
}`;

/**
 * Runs the program too, since a missing or broken runtime library shows only then.
 * @param {Program} cxx
 * @param {string} source
 * @param {string} flag
 */
async function canBuild(cxx, source, flag) {
  const folder = await mkdtemp(join(tmpdir(), 'statewave-'));
  const path = join(folder, 'probe');
  try {
    const isBuilt = (await ask(cxx, [flag, '-x', 'c++', '-', '-o', path], source)) !== undefined;
    return isBuilt && (await ask({ path }, [])) !== undefined;
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** @param {Program} cxx */
export const hasSanitisers = (cxx) =>
  canBuild(cxx, 'int main() {}', '-fsanitize=address,undefined');

/** @param {Program} cxx */
export const hasGoogleTest = async (cxx) =>
  (await ask(cxx, ['-std=c++20', '-M', '-x', 'c++', '-'], '#include <gtest/gtest.h>')) !==
  undefined;

const mustSanitise = Boolean(process.env['CI']) && system.platform === 'linux';

/** @type {Tool} */
export const compiler = {
  name: `GCC or Clang, with C++20${mustSanitise ? ' and the sanitisers' : ''}`,
  programs: ['c++', 'clang++', 'g++'],
  variable: 'CXX',
  async fault(cxx) {
    if (!(await canBuild(cxx, cpp20, '-std=c++20'))) return 'cannot build a C++20 program';
    if (mustSanitise && !(await hasSanitisers(cxx))) return 'has no sanitisers, which CI needs';
    return undefined;
  },
  sources: [debian],
  packages: {
    'apt-get': 'g++',
    dnf: 'gcc-c++ libasan libubsan',
    pacman: 'gcc',
    zypper: 'gcc-c++',
    'xcode-select': 'clang',
    winget: 'BrechtSanders.WinLibs.POSIX.UCRT',
  },
};
