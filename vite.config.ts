// Builds the page: a folder for any static host or, in the mode "single-file", one HTML file.
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { inlineWorker, securePage, withoutOwnWasm } from './scripts/page-plugins.mjs';

const common = { root: 'web', base: './' };
const modulePreload = { polyfill: false };

export default defineConfig(({ mode }) =>
  mode === 'single-file'
    ? {
        ...common,
        worker: { format: 'iife', plugins: () => [withoutOwnWasm()] },
        build: { outDir: '../dist', emptyOutDir: false, modulePreload },
        plugins: [
          inlineWorker(),
          viteSingleFile(),
          securePage({ fileName: 'statewave.html', isSingleFile: true }),
        ],
      }
    : {
        ...common,
        worker: { format: 'es' },
        build: { outDir: '../dist/web', emptyOutDir: true, modulePreload },
        plugins: [securePage({ fileName: 'index.html', isSingleFile: false })],
      },
);
