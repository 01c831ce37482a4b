import type { JSX } from 'preact';
import { lookUp } from '../../../lib/words/lookup';
import { problems } from '../../../puzzles';
import { useWords } from '../parts/context';

/** Every problem or only those, for a select. Names repeat, so each has its judge too. */
export function ProblemOptions({ only }: { only?: string[] | undefined }): JSX.Element {
  const words = useWords();
  return (
    <>
      {problems
        .filter(({ id }) => only?.includes(id) ?? true)
        .map(({ id, source }) => (
          <option key={id} value={id}>
            {[lookUp(words.problems, id).name, source?.judge].filter(Boolean).join(' · ')}
          </option>
        ))}
    </>
  );
}
