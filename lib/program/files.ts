// The files of the compilers, which stay in their own packages. The page's host serves them.
import manifest from '../../package.json' with { type: 'json' };
import type { Language } from '../text/source';

export interface Compiler {
  /** The package whose entry lies beside the files. */
  name: '@yowasp/clang' | 'pyodide';
  files: string[];
}

export const compilers: Record<Language, Compiler> = {
  cpp: {
    name: '@yowasp/clang',
    files: [
      'bundle.js',
      'llvm-resources.tar',
      'llvm.core.wasm',
      'llvm.core2.wasm',
      'llvm.core3.wasm',
      'llvm.core4.wasm',
    ],
  },
  python: {
    name: 'pyodide',
    files: [
      'pyodide.mjs',
      'pyodide.asm.mjs',
      'pyodide.asm.wasm',
      'python_stdlib.zip',
      'pyodide-lock.json',
    ],
  },
};

/** Below the page. It names the version, so that no cache can mix two. */
export const folderOf = ({ name }: Compiler): string =>
  `compilers/${name.replace(/.*\//, '')}-${manifest.dependencies[name]}`;
