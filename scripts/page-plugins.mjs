// What Vite does to the page besides bundling it.
import { createHash } from 'node:crypto';

/** @param {string} script */
export const hashOf = (script) =>
  `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/**
 * Gives the page a content security policy that allows no other host, and no script but its own.
 * @param {{ fileName: string, isSingleFile: boolean }} options
 * @returns {import('vite').Plugin}
 */
export function securePage({ fileName, isSingleFile }) {
  return {
    name: 'secure-page',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('The bundle has no page.');
        const html = String(page.source);
        const inline = Array.from(html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)).flatMap(
          ([, code]) => (code ? hashOf(code) : []),
        );
        const scripts = isSingleFile ? inline : ["'self'", ...inline];
        const policy = [
          "default-src 'none'",
          `script-src ${scripts.join(' ')} 'wasm-unsafe-eval'`,
          'worker-src blob:',
          "frame-src 'self'",
          `connect-src ${isSingleFile ? 'data:' : "'self'"}`,
          "img-src 'self' data:",
          // CodeMirror writes its own style sheet into the page.
          "style-src 'self' 'unsafe-inline'",
          "base-uri 'none'",
          "form-action 'none'",
        ].join('; ');
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
        delete bundle['index.html'];
        this.emitFile({
          type: 'asset',
          fileName,
          source: html.replace(/<meta charset[^>]*>/, `$&\n    ${meta}`),
        });
      },
    },
  };
}

/**
 * Emscripten's glue names engine.wasm, though it is always handed a compiled module. Left alone,
 * that would put a second copy of the file into an inlined worker.
 * @returns {import('vite').Plugin}
 */
export const withoutOwnWasm = () => ({
  name: 'without-own-wasm',
  enforce: 'pre',
  transform: (code) =>
    code
      .replace('new URL("engine.wasm",import.meta.url).href', '""')
      .replaceAll('import.meta.url', '""'),
});
