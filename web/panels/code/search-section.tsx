// The search that a program made: which one is on show, and how it was placed on the board.
import type { JSX } from 'preact';
import { wordPlacement } from '../../../catalogue/code';
import { commentFor, namedQueueIn } from '../../../lib/program/common/named-queue';
import type { Placement } from '../../../lib/trace/placement';
import { mostPushes } from '../../../lib/trace/reader';
import { Menu, optionsOf } from '../parts/menu';
import type { Result } from '../../model/code/follower';
import type { Studio } from '../../model/code/studio';
import type { Shown } from '../../code-worker/reports';

function PlacementForm({
  studio,
  shown: { placement, columns, scene },
}: {
  studio: Studio;
  shown: Shown;
}): JSX.Element | null {
  const words = studio.words.value.search;
  if (!scene || scene.labels) return null;
  const base = placement && 'base' in placement ? placement.base : 0;
  const packed = placement?.kind === 'packed' ? placement.column : undefined;
  const now =
    placement?.kind === 'fields'
      ? placement
      : {
          row: packed ?? 0,
          col: packed ?? Math.min(1, columns.length - 1),
          level: undefined,
          base,
        };
  function choose(change: Partial<Record<'row' | 'col' | 'level' | 'base', number>>): void {
    const { row, col, level, base } = { ...now, ...change };
    // To give one side the other's value is to swap them.
    const isSwap = row === col && now.row !== now.col;
    const fields: Placement = {
      kind: 'fields',
      row: isSwap ? now.col : row,
      col: isSwap ? now.row : col,
      level,
      base,
    };
    const usual = {
      kind: 'packed',
      low: 1,
      width: scene?.cols ?? 1,
      height: Infinity,
      isSwapped: false,
    } as const;
    const kept = placement?.kind === 'packed' ? placement : usual;
    studio.follower.choose({
      placement: fields.row === fields.col ? { ...kept, column: row, base } : fields,
    });
  }
  const sides =
    scene.levels.count > 1 ? (['level', 'row', 'col'] as const) : (['row', 'col'] as const);
  return (
    <details class="placement">
      <summary>{words.change}</summary>
      {sides.map((side) => (
        <Menu
          key={side}
          label={words[side]}
          value={String(now[side])}
          onChange={(at) => choose({ [side]: Number(at) })}
        >
          {optionsOf(Object.fromEntries(columns.entries()))}
        </Menu>
      ))}
      <Menu
        label={words.base}
        value={String(base)}
        onChange={(first) => choose({ base: Number(first) })}
      >
        {optionsOf({ 0: '0', 1: '1' })}
      </Menu>
    </details>
  );
}

/** Offers the comment that names a queue which is kept in an array. */
function QueueLine({
  studio,
  result,
  hasSearch,
}: {
  studio: Studio;
  result: Result;
  hasSearch: boolean;
}): JSX.Element | null {
  const words = studio.words.value.search;
  if (result.kind !== 'ran') return hasSearch ? null : <p>{words.noPushes}</p>;
  if (!result.isWatchable) return <p>{words.unwatchable}</p>;
  const named = namedQueueIn(result.source, result.language);
  if (hasSearch && !named?.isGuess) return null;
  const sample = {
    arrays: ['q'],
    head: result.language === 'cpp' ? 'head' : undefined,
    isGuess: true,
  };
  const comment = commentFor(named ?? sample, result.language);
  // At the end, it changes no line's number.
  const insert = (): void =>
    studio.keep(`${studio.programs.text.value.trimEnd()}\n${comment}\n`, 'change');
  return (
    <div class="queue-line">
      <p class={hasSearch ? 'hint' : ''}>
        {hasSearch && named ? words.guessedQueue(named.arrays.join(', ')) : words.none}{' '}
        <code>{comment}</code>
      </p>
      {!studio.programs.text.value.includes('@queue') && (
        <button type="button" onClick={insert}>
          {words.insert}
        </button>
      )}
    </div>
  );
}

export function SearchSection({
  studio,
  result,
}: {
  studio: Studio;
  result: Result;
}): JSX.Element | null {
  const [words, traced] = [studio.words.value, studio.follower.traced.value];
  const { search } = words;
  if (traced === undefined)
    return studio.follower.hasFailed.value && !studio.progress.value ? (
      <p class="notice">{words.unfollowed}</p>
    ) : null;
  if (traced === null) {
    // A program that crashed may never have got as far as its queue.
    const hasCrashed = result.kind === 'ran' && !!result.verdict.outcome.remarks?.length;
    return hasCrashed ? null : <QueueLine studio={studio} result={result} hasSearch={false} />;
  }
  const { index, sizes, pushes, pops, offBoard, isCut, placement, columns } = traced.shown;
  const placed = placement ? wordPlacement(words, placement, columns) : search.unplaced;
  return (
    <>
      <h3>{search.title}</h3>
      {sizes.length > 1 && (
        <Menu
          label={search.choose}
          value={String(index)}
          onChange={(at) => studio.follower.choose({ search: Number(at) })}
        >
          {optionsOf(
            Object.fromEntries(sizes.map((size, at) => [at, search.numbered(at + 1, size)])),
          )}
        </Menu>
      )}
      <p>
        {words.join([
          search.tally(pushes, pops),
          isCut ? words.cut(mostPushes) : '',
          offBoard > 0 ? search.offBoard(offBoard) : '',
          placement && !studio.follower.isPlacedByHand ? words.guessed(placed) : placed,
        ])}
      </p>
      <PlacementForm studio={studio} shown={traced.shown} />
      <QueueLine studio={studio} result={result} hasSearch />
    </>
  );
}
