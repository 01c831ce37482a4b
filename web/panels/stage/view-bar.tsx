// Chooses among the three pictures of a search, and what they show.
import { useSignal } from '@preact/signals';
import { SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { CellLabel } from '../../../paint/picture';
import { labelsFor } from '../../model/look';
import type { WatchedCase } from '../../model/watched-case';
import { CheckBox } from '../parts/check-box';
import { Choice } from '../parts/choice';
import { useApp, useWords } from '../parts/context';
import { Menu, optionsOf } from '../parts/menu';

function Options({ watched }: { watched: WatchedCase }): JSX.Element {
  const { look, toolbox } = useApp();
  const { views: words, legend } = useWords();
  const labels = Object.fromEntries(
    labelsFor(watched).map((label) => [
      label,
      label === 'distance' && watched.isWeighted ? legend.cost : legend.labels[label],
    ]),
  );
  return (
    <div class="view-options">
      {look.view.value === 'board' && (
        <Menu
          label={words.cellsShow}
          value={look.label.value}
          onChange={(label) => look.choose({ label: label as CellLabel })}
        >
          {optionsOf(labels)}
        </Menu>
      )}
      {!watched.scene.labels && !toolbox.followed.value && (
        <Menu
          label={words.countFrom}
          value={String(watched.firstIndex)}
          onChange={(first) => look.countFrom(first === '0' ? 0 : 1)}
        >
          {optionsOf({ 0: '0', 1: '1' })}
        </Menu>
      )}
      {look.showsMap.value && (
        <CheckBox
          label={words.seenMoves}
          checked={look.seenMoves.value}
          onChange={(seenMoves) => look.choose({ seenMoves })}
        />
      )}
    </div>
  );
}

export function ViewBar({ watched }: { watched: WatchedCase }): JSX.Element {
  const { look } = useApp();
  const words = useWords().views;
  const isOpen = useSignal(false);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const closeFromOutside = ({ target }: Event): void => {
      if (!(target instanceof Node) || !menu.current?.contains(target)) isOpen.value = false;
    };
    const events = ['pointerdown', 'focusin'];
    for (const name of events) addEventListener(name, closeFromOutside);
    return () => events.forEach((name) => removeEventListener(name, closeFromOutside));
  }, []);
  return (
    <div class="view-bar">
      <fieldset disabled={look.needsBoard.value}>
        <Choice
          label={words.choose}
          value={look.view.value}
          options={
            Object.fromEntries(
              look.offered.value.map((view) => [view, words.names[view]]),
            ) as typeof words.names
          }
          onChange={(view) => look.choose({ view })}
        />
      </fieldset>
      {look.canBeBeside.value && (
        <CheckBox
          label={words.beside}
          checked={look.wantsBeside.value}
          onChange={(beside) => look.choose({ beside })}
        />
      )}
      <div
        ref={menu}
        class="view-menu"
        onKeyDown={(event) => {
          if (event.key !== 'Escape' || !isOpen.value) return;
          event.preventDefault();
          isOpen.value = false;
          menu.current?.querySelector('button')?.focus();
        }}
      >
        <button
          type="button"
          class="quiet"
          aria-expanded={isOpen.value}
          onClick={() => (isOpen.value = !isOpen.value)}
        >
          <SlidersHorizontal aria-hidden />
          {words.options}
        </button>
        {isOpen.value && <Options watched={watched} />}
      </div>
    </div>
  );
}
