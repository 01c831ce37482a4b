// Builds the page: a folder for any static host or, in the mode "single-file", one HTML file.
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { browserNotice } from './scripts/browser-notice.ts';
import { securePage, withoutOwnWasm } from './scripts/page-plugins.mjs';
import { sandbox } from './scripts/sandbox-plugin.ts';
import { traditionalChinese } from './scripts/traditional/plugin.ts';

export default defineConfig(({ mode }) => {
  const isSingleFile = mode === 'single-file';
  return {
    root: 'web',
    base: './',
    // A page opened from a file can start only a classic worker.
    worker: { format: 'iife', plugins: () => [withoutOwnWasm()] },
    build: {
      target: browserslistToEsbuild(),
      license: { fileName: 'licences.md' },
      modulePreload: { polyfill: false },
      outDir: isSingleFile ? '../dist' : '../dist/web',
      emptyOutDir: !isSingleFile,
    },
    plugins: [
      traditionalChinese(),
      browserNotice(),
      sandbox({ isSingleFile }),
      isSingleFile && viteSingleFile(),
      securePage({ fileName: isSingleFile ? 'statewave.html' : 'index.html', isSingleFile }),
    ],
  };
});
