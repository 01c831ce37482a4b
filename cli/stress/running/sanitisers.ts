// Runs a program again under AddressSanitizer and UBSan, for the line at which it goes wrong.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { command } from '../../../lib/words/en/command';
import { Failure, printable } from '../../common/failure';
import type { Run } from '../../../lib/trial/program';
import type { Launched } from './launch';
import type { Command } from './run';

const words = command.stress.sanitisers;
const mostColumns = 160;

const env = {
  // No judge minds a leak. A failed assertion is to come with its stack, as a bad address does.
  ASAN_OPTIONS: 'detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:color=never',
  UBSAN_OPTIONS: 'print_stacktrace=1:color=never',
};

/** The first of these that is found says the most. */
const causes = [
  /runtime error: (.+)/,
  /(Assertion .+ failed)/,
  /terminate called after throwing an instance of ('.+')/,
  /SUMMARY: AddressSanitizer: (\S+)/,
];

/** The first line of the source that a report names, which is its innermost frame there. */
function lineIn(report: string, source: string): number | undefined {
  const places = Array.from(report.matchAll(/([^\n\\/]+?):(\d+)/g));
  const name = basename(source);
  const own = places.find(([, file]) => file === name || file?.endsWith(` ${name}`));
  return own && Number(own[2]);
}

export async function sanitiserReport(
  { sanitised }: Launched,
  run: (command: Command) => Promise<Run>,
): Promise<string[]> {
  if (!sanitised) return [];
  const built = await sanitised.build().catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
  });
  if (!built) return [words.absent];
  const { errors, ending } = await run({ ...built, env });
  const cause = causes.map((pattern) => pattern.exec(errors)?.[1]).find(Boolean);
  if (cause === undefined) return ending === 'done' ? [words.clean] : [];

  const shown = (text: string): string => printable(text.trim().slice(0, mostColumns));
  const line = lineIn(errors, sanitised.source);
  if (line === undefined) return [words.stopped(shown(cause))];
  const code = (await readFile(sanitised.source, 'utf8').catch(() => '')).split('\n')[line - 1];
  const place = `${printable(sanitised.source)}:${String(line)}`;
  return [words.stoppedAt(place, shown(cause)), `  ${shown(code ?? '')}`];
}
