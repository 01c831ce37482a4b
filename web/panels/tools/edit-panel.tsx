import { Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Mark } from '../../../lib/engine';
import { sizeOf, spareLineOf } from '../../../lib/levels';
import { lookUp } from '../../../lib/words/lookup';
import { paintable, type EditTool } from '../../model/tools/edit';
import { paintMark } from '../../../paint/swatches';
import type { PuzzleView } from '../../../paint/view';
import { themeOf, useApp, useWords } from '../parts/context';
import { NumberField } from '../parts/number-field';
import { usePainting } from '../parts/use-painting';
import { BlankBoard } from './blank-board';

interface Brush {
  mark: Mark;
  symbol: string;
}

function brushesOf(mark: Mark): Brush[] {
  const eachSymbol = mark.placement === 'anywhere';
  return Array.from(eachSymbol ? mark.symbols : mark.symbols.charAt(0), (symbol) => ({
    mark,
    symbol,
  }));
}

function BrushPicture({ view, mark, symbol }: Brush & { view: PuzzleView }): JSX.Element {
  const app = useApp();
  const canvas = usePainting(() => {
    const theme = themeOf(app);
    return (context, { height }) =>
      paintMark(context, { ...mark, symbols: symbol }, theme, view, height);
  }, [view, symbol]);
  return <canvas ref={canvas} aria-hidden />;
}

function Drawing({ tool }: { tool: EditTool }): JSX.Element {
  const { edit: words, marks, tools } = useWords();
  const { watched } = useApp();
  const scene = watched?.scene;
  const kind = tool.kind.value;
  const chosen = tool.brush.value;
  if (scene && kind && !kind.isDrawn) return <p>{words.notDrawn}</p>;
  if (!scene || !kind || !chosen) return <p>{words.noBoard}</p>;
  const { sides, mostLevels, stepLimit } = kind.judge;
  const sizeField = (
    label: string,
    side: 'rows' | 'cols' | 'levels',
    { least, most } = sides,
  ): JSX.Element => (
    <NumberField
      label={label}
      value={sizeOf(scene, spareLineOf(kind))[side]}
      least={least}
      most={most}
      onChange={(value) => tool.change({ kind: 'resize', [side]: value })}
    />
  );
  return (
    <>
      <div class="brushes" role="group" aria-label={words.brush}>
        {paintable(kind)
          .flatMap(brushesOf)
          .map(({ mark, symbol }) => (
            <button
              key={symbol}
              type="button"
              aria-pressed={symbol === chosen.symbol}
              onClick={() => tool.chooseBrush(symbol)}
            >
              <BrushPicture view={watched.view} mark={mark} symbol={symbol} />
              {lookUp(marks, mark.name)}{' '}
              {(brushesOf(mark).length > 1 ||
                kind.palette.filter(({ name }) => name === mark.name).length > 1) &&
                symbol}
            </button>
          ))}
      </div>
      <p>{lookUp(words.how, kind.stroke || chosen.mark.placement)}</p>
      {sides.least < sides.most && sizeField(sides.square ? words.side : words.rows, 'rows')}
      {sides.least < sides.most && !sides.square && sizeField(words.cols, 'cols')}
      {mostLevels > 1 &&
        sizeField(words.levels, 'levels', { ...sides, least: 1, most: mostLevels })}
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
        {kind.canClear && (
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
