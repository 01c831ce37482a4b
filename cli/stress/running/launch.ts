// Turns what the user typed, a command or a source file, into a command that can be run.
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { execa } from 'execa';
import which from 'which';
import { command } from '../../../lib/words/en/command';
import { Failure, printable, reasonOf } from '../../common/failure';
import { clearProgress, showProgress } from '../../common/progress';
import { excerpt } from '../../common/excerpt';
import { checkCommand, isCommand } from './find-command';
import { languageOf, slownessOf, type Job, type Language } from './languages';
import type { Command } from './run';

const words = command.stress;

export interface Launched extends Command {
  /** How many times the judge's limit it gets. */
  slowness: number;
  /** Where it was built from a language that has sanitisers. */
  sanitised?: { source: string; build: () => Promise<Command> };
}

interface Setting extends Pick<Job, 'folder' | 'stackMb'> {
  signal: AbortSignal;
}

function toolFor({ name, variable, tools }: Language): string {
  const chosen = variable && process.env[variable];
  const names = chosen ? [chosen] : tools;
  const tool = names.map((each) => which.sync(each, { nothrow: true })).find(Boolean);
  if (!tool) throw new Failure(words.noTool(name, names.map(printable)));
  return tool;
}

function compiler(tool: string, source: string, signal: AbortSignal): Job['compile'] {
  // The build with sanitisers would say it again.
  let announces = true;
  return async (attempts, env) => {
    let firstErrors: string | undefined;
    showProgress(words.progress.building(printable(source)));
    for (const args of attempts) {
      const options = {
        env,
        stdin: 'ignore',
        all: true,
        reject: false,
        cancelSignal: signal,
      } as const;
      const { failed, all, cause } = await execa(tool, args, options);
      signal.throwIfAborted();
      if (!failed) {
        const standard = args.find((arg) => arg.startsWith('-std='));
        clearProgress();
        if (standard && announces) console.error(words.otherStandard(printable(source), standard));
        announces = false;
        return;
      }
      firstErrors ??= cause ? reasonOf(cause) : all;
    }
    const title = words.notBuilt(printable(source), printable(tool));
    throw new Failure(excerpt(title, firstErrors ?? '', Infinity).join('\n'));
  };
}

const openingOf = (file: string): Promise<string> => text(createReadStream(file, { end: 200 }));

export async function launch([file = '', ...args]: string[], setting: Setting): Promise<Launched> {
  const language = languageOf(file);
  const opening = await openingOf(file).catch(() => undefined);
  // A script that names its own interpreter has chosen, and Windows reads no such line.
  const interpreter = /^#!(?:\S*env +)?(\S+)/.exec(opening ?? '')?.[1];
  const runsItself = interpreter && process.platform !== 'win32' && isCommand(file);
  if (!language || opening === undefined || runsItself) {
    if (language && !isCommand(file) && !/\s/.test(file))
      throw new Failure(words.noSource(printable(file)));
    checkCommand(file);
    return { file, args, slowness: slownessOf(interpreter ?? file) };
  }

  // As LeetCode has it. Its own site supplies the rest.
  const code = await readFile(file, 'latin1');
  if (code.includes('class Solution') && !/main|input|stdin|open\(/.test(code)) {
    throw new Failure(words.needsDriver(printable(file)));
  }
  const tool = toolFor(language);
  const source = file.startsWith('-') ? `./${file}` : file;
  const job = { ...setting, source, tool, compile: compiler(tool, source, setting.signal) };
  const withArgs = (built: Command): Command => ({ ...built, args: [...built.args, ...args] });
  const built = withArgs(await language.build(job).finally(clearProgress));
  const { buildSanitised } = language;
  return {
    ...built,
    slowness: slownessOf(built.file),
    sanitised: buildSanitised && { source, build: () => buildSanitised(job).then(withArgs) },
  };
}
