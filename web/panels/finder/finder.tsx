// Every problem as a ladder, to be searched, with its examples.
import { useSignal } from '@preact/signals';
import { ScanSearch, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { problemOf, rungs } from '../../../puzzles';
import { everyListing, listingsIn, type Listing } from '../../finder/listings';
import { search } from '../../finder/search';
import { useApp, useWords } from '../parts/context';
import { Dialog } from '../parts/dialog';
import { entryTo, moveFocus } from './keys';
import { ProblemRow } from './problem-row';

/** The other languages are fetched only once there is something to look for in them. */
function useListings(isSearching: boolean): Listing[] {
  const words = useWords();
  const atHand = useMemo(() => listingsIn([words]), [words]);
  const every = useSignal<Listing[] | undefined>(undefined);
  useEffect(() => {
    if (isSearching && !every.value) void everyListing().then((all) => (every.value = all));
  }, [isSearching]);
  return every.value ?? atHand;
}

function WaysBack({ choose }: { choose: (action: () => void) => void }): JSX.Element | null {
  const app = useApp();
  const words = useWords().finder;
  const own = app.recent.own?.id;
  const isAway = own !== undefined && own !== app.input.entry;
  const isNamed = !!app.input.document.value.puzzle;
  if (!isAway && !isNamed) return null;
  return (
    <div class="row">
      {isAway && (
        <button
          type="button"
          onClick={() => choose(() => void app.input.goTo({ kind: 'entry', id: own }))}
        >
          <Undo2 aria-hidden />
          {words.ownInput}
        </button>
      )}
      {isNamed && (
        <button type="button" onClick={() => choose(() => app.chooser.choosePuzzle(''))}>
          <ScanSearch aria-hidden />
          {words.detect}
        </button>
      )}
    </div>
  );
}

export function Finder(): JSX.Element {
  const app = useApp();
  const { finder: words, rungs: rungWords } = useWords();
  const box = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const sought = app.chooser.sought.value;
  const isSearching = sought.trim() !== '';
  const { listings, likeliest } = search(sought, useListings(isSearching));

  // After the dialog has opened, which puts the focus on its first button.
  useLayoutEffect(() => {
    // A phone's keyboard would cover the list.
    if (!app.settings.isPhone.value) box.current?.focus();
  }, []);
  useLayoutEffect(() => {
    entryTo(list.current)?.closest('li')?.scrollIntoView({ block: 'nearest' });
  }, [likeliest]);

  const choose = (action: () => void): void => {
    // Closed as a dialog, so that the focus goes back to where it was.
    box.current?.closest('dialog')?.close();
    app.dialog.value = undefined;
    action();
  };
  const takeInput = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // No name has several lines.
    if (!text.trim().includes('\n')) return;
    event.preventDefault();
    event.stopPropagation();
    choose(() => app.open(text));
  };
  return (
    <Dialog title={words.title} class="finder" onClose={() => (app.dialog.value = undefined)}>
      <div
        class="finder-body"
        onPaste={takeInput}
        onKeyDown={(event) => moveFocus(event, box.current, list.current)}
      >
        <input
          ref={box}
          type="text"
          role="searchbox"
          enterKeyHint="go"
          autocomplete="off"
          spellcheck={false}
          aria-label={words.search}
          placeholder={words.search}
          value={sought}
          onInput={({ currentTarget }) => (app.chooser.sought.value = currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.isComposing || !likeliest) return;
            event.preventDefault();
            choose(() => void app.chooser.pickProblem(likeliest.id));
          }}
        />
        <p role="status" class={listings.length > 0 ? 'unseen' : 'hint'}>
          {listings.length > 0 ? words.found(listings.length) : words.none}
        </p>
        {!isSearching && <WaysBack choose={choose} />}
        <div ref={list} class="ladder">
          {rungs.map((rung) => {
            const own = listings.filter(({ id }) => problemOf(id).rung === rung);
            return (
              own.length > 0 && (
                <section key={rung}>
                  <h3>{rungWords[rung]}</h3>
                  <ul>
                    {own.map((listing) => (
                      <ProblemRow
                        key={listing.id}
                        listing={listing}
                        isLikeliest={listing === likeliest}
                        isAlone={listings.length === 1}
                        choose={choose}
                      />
                    ))}
                  </ul>
                </section>
              )
            );
          })}
        </div>
      </div>
    </Dialog>
  );
}
