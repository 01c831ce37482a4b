// Running programs, and getting the ones that are missing.
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import envPaths from 'env-paths';
import { execa } from 'execa';
import which from 'which';

/** Where fetched tools are kept, outside the checkout. */
export const cacheFolder =
  process.env['STATEWAVE_CACHE'] ?? envPaths('statewave', { suffix: '' }).cache;

/** @param {string} text */
export function say(text) {
  console.error(`▸ ${text}`);
}

/**
 * Runs a program in the terminal, without a shell, and throws if it fails.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function run([program = '', ...args], env = {}) {
  await execa(program, args, { stdio: 'inherit', env });
}

/**
 * The first of the names that is on the PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  return names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

/**
 * A folder in the cache, filled once. One that an interrupted run left half full is begun again.
 * @param {string} name
 * @param {(folder: string) => Promise<void>} fill
 */
export async function cached(name, fill) {
  const folder = join(cacheFolder, name);
  const marker = join(folder, '.complete');
  if (!existsSync(marker)) {
    await rm(folder, { recursive: true, force: true });
    await mkdir(cacheFolder, { recursive: true });
    await fill(folder);
    await writeFile(marker, '');
  }
  return folder;
}

/**
 * Installs a conda-forge package in an environment of its own.
 * @param {string} spec such as `ninja` or `emscripten=3.1.58`
 * @returns {Promise<{ conda: string, prefix: string } | undefined>} nothing where that fails
 */
export async function installFromConda(spec) {
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda) return undefined;
  try {
    const prefix = await cached(spec.replace('=', '-'), async (folder) => {
      say(`Installing ${spec} from conda-forge into ${folder}`);
      const channel = ['--override-channels', '--channel', 'conda-forge'];
      await run([conda, 'create', '--yes', '--quiet', '--prefix', folder, ...channel, spec]);
    });
    return { conda, prefix };
  } catch {
    say(`conda-forge could not provide ${spec}`);
    return undefined;
  }
}

/**
 * Installs a Debian package, which takes root.
 * @param {string} name
 * @returns {Promise<boolean>} whether that was possible
 */
export async function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  say(`Installing Debian's ${name}`);
  try {
    await run(['apt-get', 'update', '-qq']);
    await run(['apt-get', 'install', '-qq', '--yes', '--no-install-recommends', name], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
    return true;
  } catch {
    say(`Debian could not provide ${name}`);
    return false;
  }
}

/**
 * The path of a program: from the PATH, else from conda-forge, else from Debian.
 * @param {{ names: string[], conda?: string, debian?: string }} wanted
 */
export async function provide({ names, conda, debian }) {
  const onPath = findProgram(...names);
  if (onPath) return onPath;
  const installed = conda ? await installFromConda(conda) : undefined;
  if (installed) {
    const path = ['bin', 'Library/bin'].map((bin) => join(installed.prefix, bin)).join(delimiter);
    return which.sync(names.at(-1) ?? '', { path });
  }
  const found = debian && (await installFromDebian(debian)) ? findProgram(...names) : undefined;
  if (found) return found;
  const advice = debian ? ` On Debian or Ubuntu: sudo apt-get install ${debian}` : '';
  throw new Error(`${names.join(' or ')} is needed on the PATH.${advice}`);
}
