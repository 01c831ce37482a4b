// Begins a board of any puzzle, whatever the input holds.
import { FilePlus2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lookUp } from '../../../lib/words/lookup';
import type { EditTool } from '../../model/tools/edit';
import { puzzleIds } from '../../../puzzles/views';
import { useApp, useWords } from '../parts/context';
import { optionsOf } from '../parts/menu';

export function BlankBoard({ tool }: { tool: EditTool }): JSX.Element {
  const { edit: words, puzzles } = useWords();
  const { solver } = useApp().workspace;
  const [chosen, setChosen] = useState<string>();
  const puzzle = chosen ?? tool.kind.value?.judge.id ?? puzzleIds[0] ?? '';
  return (
    <div class="row blank-board">
      <select
        class="grow"
        aria-label={words.blankOf}
        value={puzzle}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      >
        {optionsOf(Object.fromEntries(puzzleIds.map((id) => [id, lookUp(puzzles, id).name])))}
      </select>
      <button
        type="button"
        class="grow"
        disabled={!solver.value}
        onClick={() => void tool.startBlank(puzzle)}
      >
        <FilePlus2 aria-hidden />
        {words.blank}
      </button>
    </div>
  );
}
