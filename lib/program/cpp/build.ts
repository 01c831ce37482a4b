// Compiles C++ with Clang, which itself runs in WebAssembly.
import type { Command, Tree } from '@yowasp/clang';
import { megabyte } from '../../engine/limits';
import { mostMemoryMb, type Executable, type Refusal } from '../common/messages';
import type { Lack } from '../../words/lacks';
import { namedQueueIn } from '../common/named-queue';
import { stackMb } from './execute';
import { mendingsFor, ownMark, readsFile, withHabits } from './habits';
import { instrument } from './instrument';
import { leetCodeMain, leetCodeMethodIn } from './leetcode';
import { libraryFor, needsLatest } from './library';
import { codeOf, replaceInCode } from './syntax';

const headers: Tree = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>('./include/*.h', { query: '?raw', import: 'default', eager: true }),
  ).map(([path, text]) => [path.replace('./include/', ''), text]),
);

const flags = [
  // Without -flto, a large global array takes minutes to compile.
  '-O1 -flto -fno-exceptions -Iinclude -DONLINE_JUDGE -ferror-limit=10 -fno-color-diagnostics',
  // What GCC lets pass.
  '-w -Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal -Wno-return-mismatch',
  '-fno-strict-return -fwrapv -fno-strict-aliasing -fno-finite-loops -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
  '-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION',
  '-Xclang -fsanitize=array-bounds -Xclang -fsanitize-recover=array-bounds',
  '-D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks -lc-printscan-long-double',
  `-Wl,--strip-all,--stack-first,-z,stack-size=${String(stackMb * megabyte)}`,
  `-Wl,--max-memory=${String((mostMemoryMb + stackMb) * megabyte)}`,
].flatMap((line) => line.split(' '));

const lacks: [Lack, RegExp][] = [
  ['exceptions', /with exceptions disabled|undefined symbol: __cxa_(?:throw|allocate_exception)/],
  ['threads', /'(?:std::)?j?thread'|pthread_/],
  ['assembly', /\basm\b|intrin\.h/],
  ['header', /'(.+)' file not found/],
  ['memory', /maximum memory too small|array is too large/],
];

function refusalOf(errors: string): Refusal {
  const plain = errors.replaceAll(ownMark, '');
  // An error inside the library is blamed on the line of the source that led there.
  const remarks = plain.split(/^(?=.*\berror: )/m).flatMap((block) => {
    const text = /\berror: (.+)/.exec(block)?.[1];
    const line = /^main\.cpp:(\d+):/m.exec(block)?.[1];
    return text && !text.startsWith('too many')
      ? { line: line ? Number(line) : undefined, text }
      : [];
  });
  const said = remarks.map(({ text }) => text).join('\n');
  const [kind, sign] = lacks.find(([, each]) => each.test(said)) ?? [];
  const distinct = new Map(remarks.map((remark) => [JSON.stringify(remark), remark]));
  return { remarks: [...distinct.values()], lack: kind && { kind, name: sign?.exec(said)?.[1] } };
}

interface Manner {
  isWatchable: boolean;
  hasWholeLibrary: boolean;
}

class Build {
  readonly #mendings = new Map<string, (code: string) => string>();

  constructor(
    private readonly clang: Command,
    private readonly source: string,
  ) {}

  /** The binary, or the compiler's errors. */
  async attempt(manner: Manner): Promise<Uint8Array<ArrayBuffer> | string> {
    for (;;) {
      const result = await this.#compile(manner);
      const wanted = typeof result === 'string' ? mendingsFor(result) : [];
      if (wanted.every(([name]) => this.#mendings.has(name))) return result;
      for (const [name, mending] of wanted) this.#mendings.set(name, mending);
    }
  }

  async #compile({
    isWatchable,
    hasWholeLibrary,
  }: Manner): Promise<Uint8Array<ArrayBuffer> | string> {
    const code = codeOf(this.source);
    const method = leetCodeMethodIn(this.source);
    const named = namedQueueIn(this.source, 'cpp');
    // The queue's names must follow those that are changed.
    const watched = isWatchable ? instrument(this.source, named) : this.source;
    const preludes = [
      'habits',
      'guards',
      isWatchable && (named ? 'array_queue' : 'queues'),
      method && 'leetcode',
    ];
    const args = [
      needsLatest(code) ? '-std=gnu++23' : '-std=gnu++17',
      ...(hasWholeLibrary ? [] : ['-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES']),
      ...preludes.flatMap((name) => (name ? ['-include', `include/${name}.h`] : [])),
    ];
    const files = {
      'main.cpp':
        [...this.#mendings.values()].reduce(
          (text, mending) => replaceInCode(text, mending),
          withHabits(watched),
        ) + (method ? leetCodeMain(method) : ''),
      include: {
        ...headers,
        'stdafx.h': '',
        bits: { 'stdc++.h': libraryFor(code, hasWholeLibrary) },
      },
    };
    const decoder = new TextDecoder();
    let errors = '';
    const stderr = (bytes: Uint8Array | null): void => {
      if (bytes) errors += decoder.decode(bytes, { stream: true });
    };
    try {
      const made = await this.clang([...args, 'main.cpp', ...flags, '-o', 'main'], files, {
        stderr,
        decodeASCII: false,
      });
      return made?.['main'] as Uint8Array<ArrayBuffer>;
    } catch (error) {
      if (!errors.includes('error: ')) throw error;
      return errors;
    }
  }
}

/** Errors are always those of the source as it was written, with the whole library. */
export async function buildCpp(clang: Command, source: string): Promise<Executable | Refusal> {
  if (readsFile(codeOf(source))) return { remarks: [], lack: { kind: 'files' } };
  const build = new Build(clang, source);
  const quick = await build.attempt({ isWatchable: true, hasWholeLibrary: false });
  if (typeof quick !== 'string') return { language: 'cpp', binary: quick, isWatchable: true };
  const plain = await build.attempt({ isWatchable: false, hasWholeLibrary: true });
  if (typeof plain === 'string') return refusalOf(plain);
  const watched = await build.attempt({ isWatchable: true, hasWholeLibrary: true });
  const isWatchable = typeof watched !== 'string';
  return { language: 'cpp', binary: isWatchable ? watched : plain, isWatchable };
}
