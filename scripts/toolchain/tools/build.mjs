// The tools that drive a compiler.
import { condaForge, debian, release } from '../sources.mjs';
import { atLeast } from '../versions.mjs';

/** @import { Tool } from '../provide.mjs' */

/** @param {string} name */
const named = (name) => ({ 'apt-get': name, dnf: name, pacman: name, zypper: name, brew: name });

/**
 * @param {string} build
 * @param {string} extension
 * @param {string} sha256
 */
const cmakeArchive = (build, extension, sha256) => ({
  file: `cmake-3.30.2-${build}.${extension}`,
  sha256,
  bin: `cmake-3.30.2-${build}/${build.startsWith('macos') ? 'CMake.app/Contents/bin' : 'bin'}`,
});

/** @type {Tool} */
export const cmake = {
  name: 'CMake 3.24 or later',
  programs: ['cmake'],
  fault: atLeast('3.24'),
  sources: [
    condaForge('cmake'),
    release('cmake-3.30.2', 'https://github.com/Kitware/CMake/releases/download/v3.30.2', {
      'linux-x64': cmakeArchive(
        'linux-x86_64',
        'tar.gz',
        'cdd7fb352605cee3ae53b0e18b5929b642900e33d6b0173e19f6d4f2067ebf16',
      ),
      'linux-arm64': cmakeArchive(
        'linux-aarch64',
        'tar.gz',
        'd18f50f01b001303d21f53c6c16ff12ee3aa45df5da1899c2fe95be7426aa026',
      ),
      darwin: cmakeArchive(
        'macos-universal',
        'tar.gz',
        'c6fdda745f9ce69bca048e91955c7d043ba905d6388a62e0ff52b681ac17183c',
      ),
      win32: cmakeArchive(
        'windows-x86_64',
        'zip',
        '48bf4b3dc2d668c578e0884cac7878e146b036ca6b5ce4f8b5572f861b004c25',
      ),
    }),
    debian,
  ],
  packages: { ...named('cmake'), winget: 'Kitware.CMake' },
};

/** @type {Tool} */
export const ninja = {
  name: 'Ninja 1.10 or later',
  programs: ['ninja'],
  fault: atLeast('1.10'),
  sources: [
    condaForge('ninja'),
    release('ninja-1.12.1', 'https://github.com/ninja-build/ninja/releases/download/v1.12.1', {
      'linux-x64': {
        file: 'ninja-linux.zip',
        sha256: '6f98805688d19672bd699fbbfa2c2cf0fc054ac3df1f0e6a47664d963d530255',
      },
      'linux-arm64': {
        file: 'ninja-linux-aarch64.zip',
        sha256: '5c25c6570b0155e95fce5918cb95f1ad9870df5768653afe128db822301a05a1',
      },
      darwin: {
        file: 'ninja-mac.zip',
        sha256: '89a287444b5b3e98f88a945afa50ce937b8ffd1dcc59c555ad9b1baf855298c9',
      },
      win32: {
        file: 'ninja-win.zip',
        sha256: 'f550fec705b6d6ff58f2db3c374c2277a37691678d6aba463adcbb129108467a',
      },
    }),
    debian,
  ],
  packages: {
    ...named('ninja'),
    'apt-get': 'ninja-build',
    dnf: 'ninja-build',
    winget: 'Ninja-build.Ninja',
  },
};

/** @type {Tool} */
export const ccache = {
  name: 'ccache 4 or later',
  programs: ['ccache'],
  fault: atLeast('4'),
  sources: [condaForge('ccache'), debian],
  packages: { ...named('ccache'), winget: 'Ccache.Ccache' },
  without: 'a clean build compiles everything again',
};
