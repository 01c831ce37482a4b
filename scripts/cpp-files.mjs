// The project's C++, source and tests alike.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** @param {RegExp} pattern */
export const filesMatching = (pattern) =>
  ['wasm', 'tests'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => pattern.test(file))
      .map((file) => join(folder, file))
      .sort(),
  );
