import type { JSX } from 'preact';
import type { App } from '../../model/app';
import { gridSentence } from '../../model/grid-sentence';
import { useApp, useWords } from './context';

/** It is told over the board where the sidebar's Grid is out of sight, and the stage has room. */
export function isReadingOnStage({ grid, input, settings, toolbox }: App): boolean {
  if (!grid.casting.value || input.example.value || toolbox.followed.value) return false;
  return settings.isStacked.value ? !toolbox.open.value : toolbox.hidesAnswers.value;
}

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
