// The project's files, by default those of the folders that hold C++.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** @param {RegExp} pattern */
export const filesMatching = (pattern, folders = ['wasm', 'tests']) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => pattern.test(file))
      .map((file) => join(folder, file))
      .sort(),
  );
