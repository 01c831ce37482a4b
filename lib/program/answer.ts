// The inside of a worker that builds or runs the user's program, in a browser or under Node.
import type { Command } from '@yowasp/clang';
import type { PyodideAPI } from 'pyodide';
import type { Line, Reply, Request, Results } from './common/messages';
import { outletsTo } from './common/outlet';
import { buildCpp } from './cpp/build';
import { executeCpp } from './cpp/execute';
import { Interpreter } from './python/interpreter';

export interface Loaders {
  clang(): Promise<Command>;
  pyodide(): Promise<PyodideAPI>;
}

export function answerOn(line: Line<Reply, Request>, loaders: Loaders): void {
  let clang: Command | undefined;
  let python: Interpreter | undefined;
  /** What was last sent to be run. */
  let program: WebAssembly.Module | string = '';
  const tell = (reply: Reply): void => line.send(reply);

  async function answer(request: Request): Promise<Results[keyof Results]> {
    if (request.kind === 'load') {
      if (request.language === 'python') python ??= new Interpreter(await loaders.pyodide());
      else if (request.isCompiler) clang ??= await loaders.clang();
      await clang?.(undefined, {}, { fetchProgress: () => undefined });
      return null;
    }
    if (request.kind === 'build')
      return clang ? buildCpp(clang, request.source) : (python?.build(request.source) ?? null);

    const { executable, input, isWatched } = request;
    if (executable)
      program =
        executable.language === 'cpp'
          ? await WebAssembly.compile(executable.binary)
          : executable.source;
    const outlets = outletsTo(tell);
    const exit =
      typeof program === 'string'
        ? python?.execute(program, input, isWatched, outlets)
        : await executeCpp(program, input, isWatched, outlets, tell);
    for (const outlet of Object.values(outlets)) outlet.flush();
    return exit ?? null;
  }

  line.listen((request) => {
    answer(request).then(
      (result) => tell({ result }),
      (error: unknown) => tell({ failure: String(error) }),
    );
  });
}
