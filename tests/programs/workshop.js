// Builds programs in the threads that the command uses.
import { afterAll } from 'vitest';
import { threadsFrom } from '../../cli/trace/spawn';
import { Workshop } from '../../lib/program/workshop';
import { languageIn } from '../../lib/text/source';

export const { signal } = new AbortController();
const workshop = new Workshop(
  threadsFrom(new URL('../../dist/node/program-worker.js', import.meta.url)),
);
afterAll(() => workshop.close());

export const build = (source, language = languageIn(source)) =>
  workshop.build(source, language, signal);

export async function subjectOf(source) {
  const built = await build(source);
  if (built.remarks) throw new Error(JSON.stringify(built.remarks));
  // A busy machine must not time a program out.
  return {
    source,
    slowness: 30,
    run: (input, seconds, onTrace) => built.run(input, { seconds, signal, onTrace }),
  };
}
