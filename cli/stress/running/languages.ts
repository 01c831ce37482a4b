// How a source file in each language becomes a command, with the user's own tools.
import { copyFile, mkdir, readdir, readFile } from 'node:fs/promises';
import { basename, extname, join, sep } from 'node:path';
import type { Command } from './run';

export interface Job {
  source: string;
  /** The language's compiler or interpreter. */
  tool: string;
  folder: string;
  stackMb: number;
  /** Runs the tool with each list of arguments until it succeeds, or throws the first one's errors. */
  compile: (attempts: string[][], env?: Command['env']) => Promise<void>;
}

export interface Language {
  name: string;
  extensions: string[];
  /** The variable that may name its tool, and the tool's usual names. */
  variable?: string;
  tools: string[];
  build: (job: Job) => Promise<Command>;
  buildSanitised?: (job: Job) => Promise<Command>;
}

const isWindows = process.platform === 'win32';

/** Judges let the stack take all the memory, and solutions keep large arrays there. */
function withStack(program: string, megabytes: number): Command {
  if (isWindows) return { file: program, args: [] };
  const raise = `{ ulimit -s ${String(1024 * megabytes)} || ulimit -s hard; } 2>/dev/null`;
  return { file: '/bin/sh', args: ['-c', `${raise}; exec "$0" "$@"`, program] };
}

/** Older judges accept `gets` and a global named `hash`, so other standards are tried as well. */
function native(standards: string[]): Pick<Language, 'build' | 'buildSanitised'> {
  const builder =
    (name: string, flags: string[]) =>
    async ({ source, folder, stackMb, compile }: Job): Promise<Command> => {
      const program = join(folder, isWindows ? `${name}.exe` : name);
      const stack = isWindows ? [`-Wl,--stack,${String(stackMb * 2 ** 20)}`] : [];
      const usual = [...flags, '-w', '-DONLINE_JUDGE', source, '-o', program, '-lm', ...stack];
      await compile([usual, ...standards.map((standard) => [`-std=${standard}`, ...usual])]);
      return withStack(program, stackMb);
    };
  const checks = [
    '-fsanitize=address,undefined',
    '-fno-sanitize-recover=all',
    '-D_GLIBCXX_ASSERTIONS',
  ];
  return {
    build: builder('solution', ['-O2']),
    buildSanitised: builder('sanitised', ['-g', ...checks]),
  };
}

async function buildPython({ source, tool, folder, compile }: Job): Promise<Command> {
  await compile([['-m', 'py_compile', source]], { PYTHONPYCACHEPREFIX: folder });
  return { file: tool, args: [source], env: { ONLINE_JUDGE: '1' } };
}

async function mainClassIn(folder: string): Promise<string | undefined> {
  const files = (await readdir(folder, { recursive: true })).filter((file) =>
    file.endsWith('.class'),
  );
  const mains: string[] = [];
  for (const file of files) {
    // The method's name, as a class file's constants have it.
    if ((await readFile(join(folder, file))).includes('\x01\x00\x04main')) mains.push(file);
  }
  const main = mains.find((file) => basename(file) === 'Main.class') ?? mains[0];
  return main?.slice(0, -'.class'.length).replaceAll(sep, '.');
}

async function buildJava({ source, tool, folder, stackMb, compile }: Job): Promise<Command> {
  // A judge names the file after its public class, whatever it was called here.
  const name = /^public\s+(?:final\s+)?class\s+(\w+)/m.exec(await readFile(source, 'utf8'))?.[1];
  const isMisnamed = name !== undefined && basename(source) !== `${name}.java`;
  const file = isMisnamed ? join(folder, `${name}.java`) : source;
  if (isMisnamed) await copyFile(source, file);
  const classes = join(folder, 'classes');
  await mkdir(classes);
  // Every byte is a character of the second, so a comment in any encoding gets through.
  await compile(
    ['UTF-8', 'ISO-8859-1'].map((encoding) => ['-encoding', encoding, '-d', classes, file]),
  );
  const main = (await mainClassIn(classes)) ?? 'Main';
  const options = ['-DONLINE_JUDGE=true', `-Xss${String(stackMb)}m`, '-cp', classes];
  return { file: tool.replace(/javac(?=(\.exe)?$)/i, 'java'), args: [...options, main] };
}

const languages: Language[] = [
  {
    name: 'C++',
    extensions: ['.cpp', '.cc', '.cxx'],
    variable: 'CXX',
    tools: ['g++', 'clang++', 'c++'],
    ...native(['gnu++20', 'gnu++11', 'gnu++98']),
  },
  {
    name: 'C',
    extensions: ['.c'],
    variable: 'CC',
    tools: ['gcc', 'clang', 'cc'],
    ...native(['gnu11', 'gnu89']),
  },
  {
    name: 'Python',
    extensions: ['.py'],
    // On Windows, python3 may be no more than a link to the Store.
    tools: isWindows ? ['py', 'python', 'python3'] : ['python3', 'python'],
    build: buildPython,
  },
  { name: 'Java', extensions: ['.java'], tools: ['javac'], build: buildJava },
];

export const languageOf = (file: string): Language | undefined =>
  languages.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));

/** How many times the judge's limit a program gets, by what runs it. */
export function slownessOf(file: string): number {
  const name = basename(file)
    .toLowerCase()
    .replace(/[\d.]*(\.exe)?$/, '');
  if (['python', 'py', 'ruby', 'perl', 'php', 'lua'].includes(name)) return 10;
  return ['pypy', 'java', 'kotlin', 'node', 'deno', 'bun', 'mono', 'dotnet'].includes(name) ? 3 : 1;
}
