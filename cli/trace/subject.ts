// Gets a source file ready to be run and followed.
import { compileSeconds } from '../../lib/program/common/messages';
import { commentFor, namedQueueIn } from '../../lib/program/common/named-queue';
import { Workshop } from '../../lib/program/workshop';
import {
  languageIn,
  languageOfFile,
  mostSourceCharacters,
  type Language,
} from '../../lib/text/source';
import type { Subject } from '../../lib/trace/study';
import { code } from '../../lib/words/en/code';
import { command } from '../../lib/words/en/command';
import { Failure, printable } from '../common/failure';
import { clearProgress, showProgress } from '../common/progress';
import { readText } from '../common/read-text';
import { inTemporaryFolder } from '../stress/running/folder';
import { launch } from '../stress/running/launch';
import { ProcessSolution } from '../stress/running/process-solution';
import { threadsFrom } from './spawn';

const stackMb = 256;

function languageOf(file: string, source: string): Language | undefined {
  const found = /\.\w+$/.test(file) ? languageOfFile(file) : languageIn(source);
  return found === 'other' ? undefined : found;
}

/** A program in another language prints its trace itself, to standard error. */
function inProcess<Result>(
  file: string,
  source: string,
  signal: AbortSignal,
  use: (subject: Subject) => Promise<Result>,
): Promise<Result> {
  return inTemporaryFolder(async (folder) => {
    const launched = await launch([file], { folder, signal, stackMb });
    return use({
      source,
      slowness: launched.slowness,
      async run(input, seconds, onTrace) {
        const solution = new ProcessSolution(launched, folder, seconds, signal);
        const run = await solution.run(input, onTrace).finally(() => solution.end());
        return { ...run, errors: run.errors.replace(/^@\w+.*\n?/gm, '') };
      },
    });
  });
}

export async function withSubject<Result>(
  file: string,
  signal: AbortSignal,
  use: (subject: Subject) => Promise<Result>,
): Promise<Result> {
  const { name, text } = await readText(file);
  const source = text.replace(/\r\n?/g, '\n');
  if (source.length > mostSourceCharacters)
    throw new Failure(`${name}: ${code.tooLong(mostSourceCharacters)}`);
  const language = languageOf(file, source);
  if (!language) return inProcess(file, source, signal, use);

  const workshop = new Workshop(
    threadsFrom(new URL(/* @vite-ignore */ './program-worker.js', import.meta.url)),
  );
  try {
    showProgress(command.stress.progress.building(name));
    const built = await workshop.build(source, language, signal).finally(clearProgress);
    if (!built) throw new Failure(`${name}: ${code.compileHangs(compileSeconds)}`);
    if ('remarks' in built) {
      const remarks = built.remarks.map(
        ({ line, text }) => `${name}:${line ? `${String(line)}:` : ''} ${printable(text)}`,
      );
      throw new Failure(
        [
          ...remarks,
          ...(built.lack ? [code.lacks[built.lack.kind](built.lack.name ?? '')] : []),
        ].join('\n'),
      );
    }
    const named = namedQueueIn(source, language);
    if (named?.isGuess)
      console.error(code.search.guessedQueue(named.arrays.join(', ')), commentFor(named, language));
    const { slowness } = built;
    return await use({
      source,
      slowness,
      run: (input, seconds, onTrace) => built.run(input, { seconds, signal, onTrace }),
    });
  } finally {
    workshop.close();
  }
}
