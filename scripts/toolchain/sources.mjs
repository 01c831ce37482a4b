// The places that tools are fetched from.
import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { extract } from 'tar';
import { cached, isCached } from './cache.mjs';
import { findPrograms, run } from './programs.mjs';
import { system } from './system.mjs';

/** @import { Source } from './provide.mjs' */

/**
 * A conda-forge package, in an environment of its own.
 * @param {string} spec such as `ninja` or `emscripten=3.1.58`
 * @param {{ activate?: boolean }} [options] whether its programs run only inside that environment
 * @returns {Source}
 */
export function condaForge(spec, { activate = false } = {}) {
  const [conda] = findPrograms(['micromamba', 'mamba', 'conda']);
  const name = spec.replace('=', '-');
  return {
    name: 'conda-forge',
    isOffered: conda !== undefined,
    isFetched: conda !== undefined && isCached(name),
    async fetch({ programs }) {
      if (!conda) throw new Error('There is no conda.');
      const channel = ['--override-channels', '--channel', 'conda-forge'];
      const prefix = await cached(name, (folder) =>
        run([conda, 'create', '--yes', '--quiet', '--prefix', folder, ...channel, spec]),
      );
      const folders = ['bin', 'Library/bin', 'Scripts'].map((bin) => join(prefix, bin));
      const launcher = activate ? [conda, 'run', '--prefix', prefix] : [];
      return { paths: findPrograms(programs, folders), launcher };
    },
  };
}

/** @type {Promise<void> | undefined} */
let aptUpdate;

/** Debian's packages take root, and nobody is asked for a password. */
export const canInstallFromDebian = () => system.isRoot && findPrograms(['apt-get']).length > 0;

/** @param {string} name */
export async function installFromDebian(name) {
  await (aptUpdate ??= run(['apt-get', 'update', '-qq']));
  await run(['apt-get', 'install', '-qq', '--yes', '--no-install-recommends', name], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

/** @type {Source} */
export const debian = {
  name: "the system's packages",
  isOffered: canInstallFromDebian(),
  isFetched: false,
  async fetch({ name, packages, programs }) {
    if (!packages['apt-get']) throw new Error(`No package holds ${name}.`);
    await installFromDebian(packages['apt-get']);
    return { paths: findPrograms(programs) };
  },
};

/**
 * @typedef {object} Archive
 * @property {string} file a .zip or a .tar.gz
 * @property {string} sha256
 * @property {string} [bin] the folder in it that holds the programs
 */

/**
 * @param {string} url
 * @param {string} sha256
 */
async function download(url, sha256) {
  const response = await fetch(url).catch((/** @type {unknown} */ cause) => {
    throw new Error(`${url} could not be reached.`, { cause });
  });
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (createHash('sha256').update(bytes).digest('hex') === sha256) return bytes;
  throw new Error(`${url} does not have the expected checksum.`);
}

/**
 * @param {Uint8Array} bytes
 * @param {string} folder
 */
async function unzip(bytes, folder) {
  for (const [name, content] of Object.entries(unzipSync(bytes))) {
    if (name.endsWith('/')) continue;
    await mkdir(dirname(join(folder, name)), { recursive: true });
    // fflate does not say which files are programs.
    await writeFile(join(folder, name), content, { mode: 0o755 });
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} folder
 */
async function untar(bytes, folder) {
  const file = join(folder, 'archive.tar.gz');
  await mkdir(folder);
  await writeFile(file, bytes);
  await extract({ file, cwd: folder, strict: true, preserveOwner: false });
  await rm(file);
}

/**
 * A build that the tool's makers publish.
 * @param {string} name of its folder in the cache
 * @param {string} address where the archives are
 * @param {Record<string, Archive>} archives by platform and processor, or by platform alone
 * @returns {Source}
 */
export function release(name, address, archives) {
  const archive = archives[`${system.platform}-${system.arch}`] ?? archives[system.platform];
  return {
    name: address,
    isOffered: archive !== undefined,
    isFetched: isCached(name),
    async fetch({ programs }) {
      if (!archive) throw new Error('There is no build for this computer.');
      const { file, sha256, bin = '' } = archive;
      const unpack = file.endsWith('.zip') ? unzip : untar;
      const folder = await cached(name, async (target) => {
        await unpack(await download(`${address}/${file}`, sha256), target);
      });
      return { paths: findPrograms(programs, [join(folder, bin)]) };
    },
  };
}
