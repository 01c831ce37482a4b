// Fetches a compiler's files from the page's own host, and keeps them. The browser's own cache
// would not: it drops files this large.
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { sum } from 'd3-array';
import { compilers, folderOf, type Compiler } from '../../lib/program/files';

/** By each file's path below the page. The build fills it in. */
declare const COMPILER_BYTES: Record<string, number>;

export type Files = Record<string, Blob>;

/** Where storage is refused or full, the files are fetched each time. */
async function inStore<Result>(
  use: (store: ReturnType<typeof createStore>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await use(createStore('statewave compilers', 'files'));
  } catch {
    return undefined;
  }
}

const dropOlderVersions = (): Promise<void> =>
  inStore(async (store) => {
    const folders = Object.values(compilers).map(folderOf);
    const isOld = (path: string): boolean =>
      !folders.some((folder) => path.startsWith(`${folder}/`));
    await delMany((await keys<string>(store)).filter(isOld), store);
  });

export async function filesOf(
  compiler: Compiler,
  page: string,
  signal: AbortSignal,
  onProgress: (done: number, all: number) => void,
): Promise<Files> {
  const pathOf = (name: string): string => `${folderOf(compiler)}/${name}`;
  const all = sum(compiler.files, (name) => COMPILER_BYTES[pathOf(name)]);
  let done = 0;

  async function download(path: string): Promise<Blob> {
    const { body } = await fetch(new URL(path, page), { signal });
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, controller) {
        onProgress((done += bytes.length), all);
        controller.enqueue(bytes);
      },
    });
    const file = await new Response(body?.pipeThrough(counter)).blob();
    // A host that lacks it may answer with a page of its own.
    if (file.size !== COMPILER_BYTES[path]) throw new Error(`${path} is not at this host.`);
    await inStore((store) => set(path, file, store));
    return file;
  }

  await dropOlderVersions();
  const files: Files = {};
  for (const name of compiler.files) {
    const kept = await inStore((store) => get<Blob>(pathOf(name), store));
    done += kept?.size ?? 0;
    files[name] = kept ?? (await download(pathOf(name)));
  }
  return files;
}
