// What the npm scripts choose, fetch and refuse, on computers that have this or that.
import { existsSync, writeFileSync } from 'node:fs';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { computer } from './computer';
import { install } from './stand-in.mjs';

const broken = { fails: '' };
const builders = {
  cmake: { version: 'cmake version 3.25.1' },
  ninja: { version: '1.11.1' },
  ctest: {},
  tsc: {},
};
const emscripten = (version = '3.1.58') => ({
  emcc: {
    version: `emcc (Emscripten gcc/clang-like replacement + linker emulating GNU ld) ${version} (abc)`,
  },
  emcmake: {},
});
const emsdkNeeds = {
  python3: { version: 'Python 3.9.6' },
  git: {
    makes: { after: 'clone', folder: [-1, 'upstream', 'emscripten'], programs: emscripten() },
  },
  tar: {},
  xz: {},
};
const micromamba = {
  makes: { after: 'create', folder: [4, 'bin'], programs: { ...builders, ...emscripten() } },
};

describe('a refusal', () => {
  test('lists all that is missing, before anything is fetched', async () => {
    const pc = computer({ 'apt-get': {}, tar: {} });
    expect(await pc.npm('test')).toBe(
      [
        'Missing:',
        '  - GCC or Clang, with C++20',
        '      CXX can name one that is not on the PATH.',
        '  - Python 3.6 or later, for Emscripten 3.1.58',
        '  - git, for Emscripten 3.1.58',
        '  - xz, for Emscripten 3.1.58',
        'Run this, then try again in a new terminal:',
        '  sudo apt-get install g++ python3 git xz-utils',
      ].join('\n'),
    );
    expect([pc.hasFetched(), pc.calls(/apt-get/)]).toEqual([false, []]);
  });

  test.each([
    ['linux', { dnf: {} }, /\n {2}sudo dnf install python3 git tar xz$/],
    ['linux', { pacman: {} }, /\n {2}sudo pacman -S python git tar xz$/],
    ['linux', { zypper: {} }, /\n {2}sudo zypper install python3 git tar xz$/],
    ['linux', {}, /Install it, with xz on the PATH\.$/],
    [
      'darwin',
      { python3: broken, git: broken },
      /does not run\n.*terminal:\n {2}xcode-select --install$/,
    ],
    [
      'win32',
      { python: broken },
      /--id Python\.Python\.3\.12\n {2}winget install --exact --id Git\.Git$/,
    ],
  ])('advises %s with %o in its own terms', async (platform, programs, advice) => {
    const refusal = await computer(programs, { platform }).npm('start');
    expect(refusal).toMatch(advice);
    expect(refusal).not.toMatch(/apt-get|GCC/);
  });

  test('counts an old Python and an old compiler as missing', async () => {
    const old = { python3: { version: 'Python 3.5.10' }, 'c++': { fails: 'c\\+\\+20' } };
    const pc = computer({ ...emsdkNeeds, ...old });
    expect(await pc.npm('test')).toMatch(/cannot build a C\+\+20 program[^]+is version 3\.5\.10/);
    expect(pc.hasFetched()).toBe(false);
  });

  test('comes before the large download when a small one fails', async () => {
    const pc = computer(emsdkNeeds, { platform: 'darwin', arch: 'arm64' });
    expect(await pc.npm('start')).toMatch(/could not be reached[^]+brew install cmake$/);
    expect(pc.calls(/clone/)).toEqual([]);
  });

  test.each(['18.20.4', '20.9.0', '21.7.3', '22.12.0'])('meets Node %s', async (node) => {
    expect(await startUnder(node)).toContain(`not ${node}.`);
  });

  test.each(['20.19.0', '24.1.0'])('spares Node %s', async (node) => {
    expect(await startUnder(node)).toContain('There is no task');
  });

  async function startUnder(node) {
    const pretend = `Object.defineProperty(process.versions, 'node', { value: '${node}' })`;
    const args = ['-e', `${pretend}; import('./scripts/run.mjs')`];
    return (await execa(process.execPath, args, { reject: false })).stderr;
  }
});

describe('Emscripten', () => {
  test('on the PATH is used, and needs no host compiler', async () => {
    const pc = computer({ ...builders, ...emscripten() });
    expect(await pc.npm('typecheck')).toBeUndefined();
    expect([pc.hasFetched(), pc.calls(/^emcmake/).length]).toEqual([false, 1]);
  });

  test.each(['3.1.6', '3.1.65', '3.1.580', '4.0.9'])("%s gives way to emsdk's", async (version) => {
    const pc = computer({ ...builders, ...emsdkNeeds, ...emscripten(version), emcmake: broken });
    expect(await pc.npm('typecheck')).toBeUndefined();
    expect(pc.said()).toContain(`is version ${version}`);
    expect(pc.calls(/clone|emsdk\.py/)).toEqual([
      expect.stringMatching(/^git clone .*--branch=3\.1\.58 /),
      expect.stringMatching(/^python3 .+ install 3\.1\.58$/),
      expect.stringMatching(/^python3 .+ activate 3\.1\.58$/),
    ]);
  });

  test('comes from conda-forge with CMake and Ninja, with nothing else to be had', async () => {
    const pc = computer({ micromamba, tsc: {} });
    expect(await pc.npm('typecheck')).toBeUndefined();
    const fetched = pc.calls(/create/).map((call) => call.split('--channel conda-forge ')[1]);
    expect(fetched).toEqual(['cmake', 'ninja', 'ccache', 'emscripten=3.1.58']);
    expect(pc.calls(/^micromamba run .+ --build/)).toHaveLength(1);
  });

  test('comes from emsdk if conda fails, and neither is asked again', async () => {
    const pc = computer({ ...builders, ...emsdkNeeds, micromamba: broken });
    expect(await pc.npm('typecheck')).toBeUndefined();
    expect(pc.calls(/emscripten=|clone/)).toHaveLength(2);
    expect(await pc.npm('typecheck')).toBeUndefined();
    expect(pc.calls(/emscripten=|^git/)).toEqual([]);
  });

  test('is refused with both reasons if conda fails and emsdk lacks something', async () => {
    const pc = computer({ ...builders, micromamba: broken });
    expect(await pc.npm('start')).toMatch(
      /conda-forge could not provide it[^]+git, for Emscripten/,
    );
  });

  test('is fetched again after an interruption', async () => {
    const python3 = { ...emsdkNeeds.python3, fails: 'activate' };
    const pc = computer({ ...builders, ...emsdkNeeds, python3 });
    expect(await pc.npm('typecheck')).toContain('emsdk could not provide it');
    install(pc.bin, emsdkNeeds);
    expect(await pc.npm('typecheck')).toBeUndefined();
    expect(pc.calls(/activate/)).toHaveLength(1);
  });

  test('starts the build afresh when it is another, and only then', async () => {
    const pc = computer({ ...builders, ...emsdkNeeds, ...emscripten() });
    await pc.npm('typecheck');
    writeFileSync('build/wasm/CMakeCache.txt', '');
    await pc.npm('typecheck');
    expect(existsSync('build/wasm/CMakeCache.txt')).toBe(true);
    install(pc.bin, emscripten('4.0.9'));
    await pc.npm('typecheck');
    expect(existsSync('build/wasm/CMakeCache.txt')).toBe(false);
  });
});

describe('CMake and Ninja', () => {
  test.each([
    ['linux', 'x64', 'cmake', /cmake-[\d.]+-linux-x86_64\.tar\.gz$/],
    ['linux', 'arm64', 'ninja', /ninja-linux-aarch64\.zip$/],
    ['darwin', 'arm64', 'cmake', /cmake-[\d.]+-macos-universal\.tar\.gz$/],
    ['win32', 'x64', 'ninja', /ninja-win\.zip$/],
  ])('on %s %s, an old %s is replaced from its makers', async (platform, arch, name, file) => {
    const old = { [name]: { version: '1.8.2' } };
    const pc = computer({ ...builders, ...emscripten(), ...old }, { platform, arch });
    await pc.npm('typecheck');
    expect(pc.fetch.mock.calls).toEqual([[expect.stringMatching(file)]]);
  });

  test('are asked for at once where their makers have no build', async () => {
    const pc = computer({ dnf: {}, ...emscripten() }, { arch: 'riscv64' });
    expect(await pc.npm('start')).toMatch(/sudo dnf install cmake ninja-build$/);
    expect(pc.hasFetched()).toBe(false);
  });
});

describe('the C++ tests', () => {
  const noSanitisers = { ...builders, 'c++': { fails: 'sanitize' } };

  test('run under the sanitisers where there are any', async () => {
    const pc = computer({ ...builders, 'c++': {} });
    await pc.npm('test:cpp');
    expect(pc.calls(/SANITISERS=ON|^ctest/)).toHaveLength(2);
    expect(pc.said()).not.toContain('without them');
  });

  test.each([{}, { platform: 'win32', env: { CI: 'true' } }])(
    'run without them, saying so, where there are none: %o',
    async (system) => {
      const pc = computer(noSanitisers, system);
      await pc.npm('test:cpp');
      expect(pc.calls(/SANITISERS=OFF|^ctest/)).toHaveLength(2);
      expect(pc.said()).toContain('the C++ tests run without them');
    },
  );

  test('insist on them in CI on Linux', async () => {
    const pc = computer(noSanitisers, { env: { CI: 'true' } });
    expect(await pc.npm('test:cpp')).toContain('has no sanitisers');
  });

  test.each([
    ['mine', 'mine'],
    [undefined, 'g++'],
  ])('with CXX=%s and an old c++, take %s', async (CXX, chosen) => {
    const pc = computer({ ...builders, 'c++': broken, 'g++': {}, mine: {} }, { env: { CXX } });
    await pc.npm('test:cpp');
    expect(pc.calls(/^cmake -S/)).toEqual([expect.stringContaining(`/bin/${chosen}`)]);
  });

  test("take the system's compiler without asking only as root", async () => {
    const pc = computer(builders, { isRoot: true });
    const makes = { after: 'g++', folder: [pc.bin], programs: { 'g++': {} } };
    install(pc.bin, { 'apt-get': { makes } });
    expect(await pc.npm('test:cpp')).toBeUndefined();
    expect(pc.calls(/^apt-get install .+ g\+\+$/)).toHaveLength(1);
  });
});

test('ccache serves both compilers', async () => {
  const ccache = { version: 'ccache version 4.7.5' };
  const pc = computer({ ...builders, ...emscripten(), 'c++': {}, ccache });
  await pc.npm('typecheck');
  expect(pc.calls(/^cmake --build .+ \(through .+ccache/)).toHaveLength(1);
  await pc.npm('test:cpp');
  expect(pc.calls(/COMPILER_LAUNCHER=.+ccache/)).toHaveLength(1);
});

test('the build goes on without ccache', async () => {
  const pc = computer({ ...builders, ...emscripten(), dnf: {} });
  expect(await pc.npm('typecheck')).toBeUndefined();
  expect(pc.said()).toMatch(/There is no ccache.+sudo dnf install ccache/);
});
