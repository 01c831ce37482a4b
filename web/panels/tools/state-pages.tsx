// A list of states as small boards, by layer, a page at a time.
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { pageSize, type StateList } from '../../model/tools/state-list';
import { captionsOf } from '../../model/state-words';
import type { WatchedCase } from '../../model/watched-case';
import { useWords } from '../parts/context';
import { IconButton } from '../parts/icon-button';
import { StateButton } from './mini-board';

function Pager({ list }: { list: StateList }): JSX.Element | null {
  const words = useWords().list;
  const page = list.page.value;
  const lastPage = list.pageCount.value - 1;
  const total = list.total.value;
  if (lastPage < 1) return null;
  return (
    <div class="scrubber">
      <IconButton
        icon={ChevronLeft}
        label={words.previousPage}
        onClick={() => list.turnTo(page - 1)}
      />
      <label>
        {words.range(page * pageSize + 1, Math.min(total, (page + 1) * pageSize), total)}
        <input
          type="range"
          aria-label={words.page}
          min={0}
          max={lastPage}
          value={page}
          onInput={({ currentTarget }) => list.turnTo(currentTarget.valueAsNumber)}
        />
      </label>
      <IconButton
        icon={ChevronRight}
        label={words.nextPage}
        onClick={() => list.turnTo(page + 1)}
      />
    </div>
  );
}

export function StatePages({
  watched,
  list,
  isLayerSaid,
}: {
  watched: WatchedCase;
  list: StateList;
  /** Whether the heading names the one layer that they all are in. */
  isLayerSaid?: boolean;
}): JSX.Element {
  const words = useWords();
  const states = list.states.value ?? [];
  const differences = captionsOf(words, watched, states);
  return (
    <>
      <Pager list={list} />
      <div class="states">
        {states.map((state, at) => (
          <StateButton key={state.key} watched={watched} state={state} difference={differences[at]}>
            {!isLayerSaid && words.list.layer(state.layer)}
          </StateButton>
        ))}
      </div>
    </>
  );
}
