import type { JSX } from 'preact';
import { gridSentence } from '../../model/grid-sentence';
import { useApp, useWords } from './context';

/** How any grid was read, and whether that is a guess. */
export function GridReading(): JSX.Element | null {
  const { grid, workspace, watched } = useApp();
  const words = useWords();
  const [casting, read] = [grid.casting.value, workspace.answered.value?.grid];
  if (!casting) return null;
  return (
    <>
      {words.input.lead(read ? words.grid.set : words.grid.guessed)}
      {gridSentence(words, casting, read ?? {}, watched?.firstIndex)}
    </>
  );
}
