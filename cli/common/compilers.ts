// Where the compilers' files are on this computer.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { compilers, folderOf } from '../../lib/program/files.ts';

/** By their paths below the page. */
export function compilerFiles(): Map<string, string> {
  const { resolve } = createRequire(import.meta.url);
  return new Map(
    Object.values(compilers).flatMap((compiler) =>
      compiler.files.map((file) => [
        `${folderOf(compiler)}/${file}`,
        join(dirname(resolve(compiler.name)), file),
      ]),
    ),
  );
}
