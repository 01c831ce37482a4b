// Emscripten, and what its own installer needs.
import { join } from 'node:path';
import { cached, isCached } from '../cache.mjs';
import { findPrograms, run } from '../programs.mjs';
import { condaForge, debian } from '../sources.mjs';
import { system } from '../system.mjs';
import { anyVersion, atLeast, exactly } from '../versions.mjs';

/** @import { Source, Tool } from '../provide.mjs' */

// The only one known to work. Older ones lack --emit-tsd, and from 3.1.65 it types a shared_ptr as
// possibly null.
const version = '3.1.58';

/** @param {string} name */
const onLinux = (name) => ({ 'apt-get': name, dnf: name, pacman: name, zypper: name });

/** @type {Tool} */
const python = {
  name: 'Python 3.6 or later',
  programs: ['python3', 'python', 'py'],
  fault: atLeast('3.6'),
  sources: [debian],
  packages: {
    ...onLinux('python3'),
    pacman: 'python',
    'xcode-select': 'python3',
    winget: 'Python.Python.3.12',
  },
};

/** @type {Tool} */
const git = {
  name: 'git',
  programs: ['git'],
  fault: anyVersion,
  sources: [debian],
  packages: { ...onLinux('git'), 'xcode-select': 'git', winget: 'Git.Git' },
};

/** @type {Tool[]} emsdk unpacks with these on Linux. Other systems come with all that it uses. */
const unpackers = [
  { name: 'tar', programs: ['tar'], sources: [debian], packages: onLinux('tar') },
  {
    name: 'xz',
    programs: ['xz'],
    sources: [debian],
    packages: { ...onLinux('xz'), 'apt-get': 'xz-utils' },
  },
];

const folderName = `emsdk-${version}`;
const installerNeeds = [git, ...(system.platform === 'linux' ? unpackers : [])];

/** @type {Source} */
const emsdk = {
  name: 'emsdk',
  isOffered: true,
  isFetched: isCached(folderName),
  needs: [python, ...(isCached(folderName) ? [] : installerNeeds)],
  async fetch({ programs }, toolbox) {
    const interpreter = toolbox.get(python).path;
    const folder = await cached(folderName, async (target) => {
      // The tag, since later installers refuse the Python that Apple ships.
      const clone = ['clone', '--quiet', '--depth=1', `--branch=${version}`];
      const repository = 'https://github.com/emscripten-core/emsdk.git';
      await run([toolbox.get(git).path, ...clone, repository, target]);
      await run([interpreter, join(target, 'emsdk.py'), 'install', version]);
      await run([interpreter, join(target, 'emsdk.py'), 'activate', version]);
    });
    return {
      paths: findPrograms(programs, [join(folder, 'upstream', 'emscripten')]),
      // Named outright, or another emsdk's settings in the user's shell would win.
      env: { EM_CONFIG: join(folder, '.emscripten'), EMSDK_PYTHON: interpreter },
    };
  },
};

/** @type {Tool} */
export const emscripten = {
  name: `Emscripten ${version}`,
  programs: ['emcc'],
  fault: exactly(version),
  // The environment has its own Node and Python, which only the compiler may see.
  sources: [condaForge(`emscripten=${version}`, { activate: true }), emsdk],
  packages: {},
  isLarge: true,
};
