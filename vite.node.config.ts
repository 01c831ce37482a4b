// Bundles what runs under Node. The npm packages stay outside, as dependencies.
import { chmod } from 'node:fs/promises';
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // Only a thread that builds programs needs these, so they are no dependencies.
  ssr: { noExternal: [/^@lezer/, '@bjorn3/browser_wasi_shim'] },
  build: {
    ssr: true,
    license: { fileName: 'licences.md' },
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: {
        statewave: 'cli/statewave.ts',
        index: 'api/index.ts',
        'solve-worker': 'cli/solve-worker.ts',
        'program-worker': 'cli/trace/worker.ts',
      },
      output: { chunkFileNames: '[name].js' },
    },
  },
  plugins: [{ name: 'executable', writeBundle: () => chmod('dist/node/statewave.js', 0o755) }],
});
