// Adds to the page what running a program takes: the sandbox's frame, and the compilers.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { compilerFiles } from '../cli/common/compilers.ts';
import { hashOf } from './page-plugins.mjs';

function frame(): string {
  const script = readFileSync('web/sandbox/frame.js', 'utf8');
  const policy = `default-src 'none'; script-src ${hashOf(script)} blob: 'wasm-unsafe-eval'; worker-src blob:`;
  return `<!doctype html>
<meta charset="utf-8" />
<meta http-equiv="Content-Security-Policy" content="${policy}" />
<title>Statewave's sandbox</title>
<script>${script}</script>
`;
}

export function sandbox({ isSingleFile }: { isSingleFile: boolean }): Plugin {
  const files = compilerFiles();
  const sizes = Object.fromEntries(
    Array.from(files, ([path, file]) => [path, statSync(file).size]),
  );
  return {
    name: 'sandbox',
    config: () => ({ define: { COMPILER_BYTES: sizes } }),
    generateBundle() {
      if (!isSingleFile)
        this.emitFile({ type: 'asset', fileName: 'sandbox.html', source: frame() });
    },
    // For a static host. The package leaves these copies out, and `serve` has no need of them.
    async writeBundle({ dir = '' }) {
      if (!isSingleFile) for (const [path, file] of files) await cp(file, join(dir, path));
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url = '' }, response, next) => {
        const file = files.get(url.slice(1));
        if (file) createReadStream(file).pipe(response);
        else if (url === '/sandbox.html')
          response.setHeader('content-type', 'text/html').end(frame());
        else next();
      });
    },
  };
}
