// Vite lists the licences of the packages in a bundle. This adds what it cannot see: the packages
// of a worker, and the runtime that Emscripten links into the engine.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export function addNotices() {
  const toolchain =
    /^CMAKE_TOOLCHAIN_FILE:\w+=(.*)$/m.exec(
      readFileSync('build/wasm/CMakeCache.txt', 'utf8'),
    )?.[1] ?? '';
  const emscripten = join(toolchain, '../../../..');
  const engine = {
    Emscripten: join(emscripten, 'LICENSE'),
    musl: join(emscripten, 'system/lib/libc/musl/COPYRIGHT'),
    'libc++': join(emscripten, 'system/lib/libcxx/LICENSE.TXT'),
  };
  const page = {
    ...engine,
    '@bjorn3/browser_wasi_shim': 'node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT',
  };
  for (const [folder, notices] of Object.entries({
    'dist/node': engine,
    'dist/web': page,
    dist: engine,
  })) {
    const texts = Object.entries(notices).map(
      ([name, file]) => `\n## ${name}\n\n${readFileSync(file, 'utf8')}`,
    );
    appendFileSync(join(folder, 'licences.md'), texts.join(''));
  }
  appendFileSync(
    'dist/web/licences.md',
    `
## The compilers

They are served unchanged from their npm packages, and are not bundled.

- @yowasp/clang (ISC) is LLVM, under Apache-2.0 with LLVM's exceptions: https://llvm.org/LICENSE.txt
- pyodide (MPL-2.0, source at https://github.com/pyodide/pyodide) holds Python, under the PSF licence: https://docs.python.org/3/license.html
`,
  );
}
