import { Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Mark } from '../../../lib/engine';
import { lookUp } from '../../../lib/words/lookup';
import type { EditTool } from '../../model/tools/edit';
import { paintBoard } from '../../../paint/board';
import { fit } from '../../../paint/viewport';
import { viewOf } from '../../../puzzles/views';
import { still } from '../../../paint/view';
import { themeOf, useApp, useWords } from '../parts/context';
import { NumberField } from '../parts/number-field';
import { usePainting } from '../parts/use-painting';
import { BlankBoard } from './blank-board';

interface Brush {
  mark: Mark;
  symbol: string;
}

function brushesOf(mark: Mark): Brush[] {
  if (mark.placement === 'corner') return [];
  const eachSymbol = mark.placement === 'anywhere' || mark.placement === 'shuffled';
  return Array.from(eachSymbol ? mark.symbols : mark.symbols.charAt(0), (symbol) => ({
    mark,
    symbol,
  }));
}

/** A board of one cell. */
function BrushPicture({ puzzle, mark, symbol }: Brush & { puzzle: string }): JSX.Element {
  const app = useApp();
  const canvas = usePainting(() => {
    const theme = themeOf(app);
    const pieces = mark.moves ? [{ row: 0, col: 0, mark: symbol }] : [];
    const scene = { rows: 1, cols: 1, scenery: mark.moves ? '.' : symbol, pieces };
    const picture = { view: viewOf(puzzle), scene, pose: still(pieces), highlights: [] };
    return (context, { width, height }) => {
      paintBoard(context, picture, theme, fit(scene, width, height));
    };
  }, [puzzle, symbol]);
  return <canvas ref={canvas} aria-hidden />;
}

function Drawing({ tool }: { tool: EditTool }): JSX.Element {
  const { edit: words, marks, tools } = useWords();
  const { watched } = useApp();
  const scene = watched?.scene;
  const kind = tool.kind.value;
  const chosen = tool.brush.value;
  if (!scene || !kind || !chosen) return <p>{words.noBoard}</p>;
  const { sides, id, stepLimit } = kind.judge;
  const isShuffled = kind.palette.some(({ placement }) => placement === 'shuffled');
  const placement = isShuffled ? 'shuffled' : chosen.mark.placement;
  const sizeField = (label: string, side: 'rows' | 'cols'): JSX.Element => (
    <NumberField
      label={label}
      value={scene[side]}
      least={sides.least}
      most={sides.most}
      onChange={(value) => tool.change({ kind: 'resize', [side]: value })}
    />
  );
  return (
    <>
      <div class="brushes" role="group" aria-label={words.brush}>
        {kind.palette.flatMap(brushesOf).map(({ mark, symbol }) => (
          <button
            key={symbol}
            type="button"
            aria-pressed={symbol === chosen.symbol}
            onClick={() => tool.chooseBrush(symbol)}
          >
            <BrushPicture puzzle={id} mark={mark} symbol={symbol} />
            {lookUp(marks, mark.name)} {brushesOf(mark).length > 1 && symbol}
          </button>
        ))}
      </div>
      <p>{lookUp(words.how, placement)}</p>
      {sides.least < sides.most && sizeField(sides.square ? words.side : words.rows, 'rows')}
      {sides.least < sides.most && !sides.square && sizeField(words.cols, 'cols')}
      {watched.stepLimit !== undefined && (
        <NumberField
          label={words.stepLimit(stepLimit)}
          value={watched.stepLimit}
          least={1}
          most={2 ** 31 - 1}
          onChange={(steps) => tool.change({ kind: 'limit', steps })}
        />
      )}
      <div class="row">
        <button
          type="button"
          class="grow"
          disabled={!tool.canUndo.value}
          onClick={() => tool.undo()}
        >
          <Undo2 aria-hidden />
          {tools.undo}
        </button>
        {!isShuffled && (
          <button type="button" class="grow" onClick={() => tool.change({ kind: 'clear' })}>
            <Trash2 aria-hidden />
            {words.clear}
          </button>
        )}
      </div>
      <p class="hint">{words.follows}</p>
    </>
  );
}

export function EditPanel({ tool }: { tool: EditTool }): JSX.Element {
  return (
    <>
      <Drawing tool={tool} />
      <BlankBoard tool={tool} />
    </>
  );
}
