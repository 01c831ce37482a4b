// Finds or fetches Emscripten.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { cached, findProgram, installFromConda, run, say } from './programs.mjs';

// The oldest whose --emit-tsd is known to work. conda-forge's 4.0.9 cannot link at -O3.
const version = '3.1.58';

/**
 * @typedef {object} Emscripten
 * @property {string[]} launcher what to put before a command that compiles
 * @property {string} emcmake
 * @property {string} root the folder that holds emcc.py
 */

/** @returns {Promise<Emscripten | undefined>} */
async function fromPath() {
  const emcmake = findProgram('emcmake');
  if (!emcmake) return undefined;
  const { stdout } = await execa('emcc', ['-dumpversion'], { reject: false });
  if (stdout && stdout.localeCompare(version, 'en', { numeric: true }) >= 0) {
    return { launcher: [], emcmake, root: dirname(realpathSync(emcmake)) };
  }
  say(`The Emscripten on the PATH is older than ${version}, so another is used`);
  return undefined;
}

/** @returns {Promise<Emscripten | undefined>} */
async function fromConda() {
  const installed = await installFromConda(`emscripten=${version}`);
  // The environment has its own Node and Python, which only the compiler may see.
  return (
    installed && {
      launcher: [installed.conda, 'run', '--prefix', installed.prefix],
      emcmake: 'emcmake',
      root: join(installed.prefix, 'lib', `emscripten-${version}`),
    }
  );
}

/** @returns {Promise<Emscripten>} */
async function fromEmsdk() {
  const folder = await cached(`emsdk-${version}`, async (target) => {
    say(`Installing Emscripten ${version} with emsdk into ${target} (this needs git and Python 3)`);
    await run([
      'git',
      'clone',
      '--depth=1',
      'https://github.com/emscripten-core/emsdk.git',
      target,
    ]);
    const emsdk = join(target, process.platform === 'win32' ? 'emsdk.bat' : 'emsdk');
    await run([emsdk, 'install', version]);
    await run([emsdk, 'activate', version]);
  });
  // The compiler finds the configuration that `activate` wrote two folders above itself.
  const root = join(folder, 'upstream', 'emscripten');
  const emcmake = join(root, process.platform === 'win32' ? 'emcmake.bat' : 'emcmake');
  return { launcher: [], emcmake, root };
}

export async function provideEmscripten() {
  const emscripten = (await fromPath()) ?? (await fromConda()) ?? (await fromEmsdk());
  if (!existsSync('build/wasm/engine.wasm')) {
    say("Emscripten's first link on a machine also builds its libraries: allow a few minutes");
  }
  return emscripten;
}
