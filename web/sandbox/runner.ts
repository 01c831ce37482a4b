// The entry of a worker in the sandbox. With no network, a compiler is handed its own files.
import type { Request } from '../../lib/program/common/messages';
import { answerOn } from '../../lib/program/answer';
import type { Outfit } from './orders';

const nowhere = 'https://compiler.invalid/';

self.onmessage = ({ data: { files, port } }: MessageEvent<Outfit>) => {
  self.fetch = (address) => {
    const name = new URL(address as string | URL).pathname.slice(1);
    const type = name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
    return Promise.resolve(new Response(files[name], { headers: { 'content-type': type } }));
  };

  /** No address can be worked out from that of a blob, so the module is given another. */
  async function load<Module>(name: string): Promise<Module> {
    const code =
      (await files[name]?.text())?.replaceAll(/import\.meta\.url/g, JSON.stringify(nowhere)) ?? '';
    return (await import(
      /* @vite-ignore */ URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))
    )) as Module;
  }

  answerOn(
    {
      send: (reply) => port.postMessage(reply),
      listen: (hear) => (port.onmessage = ({ data }: MessageEvent<Request>) => hear(data)),
    },
    {
      clang: async () =>
        (await load<typeof import('@yowasp/clang')>('bundle.js')).commands['clang++'],
      async pyodide() {
        const { loadPyodide } = await load<typeof import('pyodide')>('pyodide.mjs');
        const { default: createPyodideModule } = await load<{ default: never }>('pyodide.asm.mjs');
        return loadPyodide({ indexURL: nowhere, createPyodideModule, jsglobals: {} });
      },
    },
  );
};
