// Where fetched tools are kept, outside the checkout.
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export const cacheFolder = resolve(
  process.env['STATEWAVE_CACHE'] ?? envPaths('statewave', { suffix: '' }).cache,
);

/** @param {string} name */
const marker = (name) => join(cacheFolder, name, '.complete');

/** @param {string} name */
export const isCached = (name) => existsSync(marker(name));

/**
 * A folder in the cache, filled once. One that an interrupted run left half full is begun again.
 * @param {string} name
 * @param {(folder: string) => Promise<void>} fill makes the folder
 */
export async function cached(name, fill) {
  const folder = join(cacheFolder, name);
  if (!isCached(name)) {
    await rm(folder, { recursive: true, force: true });
    await mkdir(cacheFolder, { recursive: true });
    await fill(folder);
    await writeFile(marker(name), '');
  }
  return folder;
}
