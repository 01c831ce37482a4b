// Begins a board of any puzzle, whatever the input holds.
import { FilePlus2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { anyGrid } from '../../../lib/engine/grid';
import type { EditTool } from '../../model/tools/edit';
import { useApp, useWords } from '../parts/context';
import { ProblemOptions } from './problem-options';

export function BlankBoard({ tool }: { tool: EditTool }): JSX.Element {
  const words = useWords().edit;
  const { solver } = useApp().workspace;
  const [chosen, setChosen] = useState<string>();
  const puzzle = chosen ?? (tool.kind.value?.isDrawn ? tool.kind.value.judge.id : anyGrid);
  return (
    <div class="row blank-board">
      <select
        class="grow"
        aria-label={words.blankOf}
        value={puzzle}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      >
        <ProblemOptions only={tool.drawable.value} />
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
