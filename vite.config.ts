// Builds the page.
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'web',
  base: './',
  worker: { format: 'es' },
  build: { outDir: '../dist/web', emptyOutDir: true, modulePreload: { polyfill: false } },
});
