// Bundles what runs under Node. The npm packages stay outside, as dependencies.
import { chmod } from 'node:fs/promises';
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: { statewave: 'cli/statewave.ts', index: 'api/index.ts' },
      output: { chunkFileNames: '[name].js' },
    },
  },
  plugins: [{ name: 'executable', writeBundle: () => chmod('dist/node/statewave.js', 0o755) }],
});
