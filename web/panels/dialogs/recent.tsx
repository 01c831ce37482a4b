// The recent inputs, each to be opened again or deleted.
import { useSignal } from '@preact/signals';
import { Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Words } from '../../../catalogue';
import { mostEntries, type Heading } from '../../model/recent';
import '../../styles/recent.css';
import { useApp, useWords } from '../parts/context';
import { IconButton } from '../parts/icon-button';

const linesShown = 4;

function titleOf({ recent, problems }: Words, { reading, isMade }: Heading): string {
  // A later release may have saved a problem that this one lacks.
  const name = reading && problems[reading.puzzle]?.name;
  return name ? (isMade ? recent.made : recent.read)(name, reading.cases) : recent.unread;
}

function Row({ heading, onDelete }: { heading: Heading; onDelete: () => void }): JSX.Element {
  const app = useApp();
  const words = useWords();
  const { id, opening, changedAt } = heading;
  const open = (): void => {
    app.dialog.value = undefined;
    void app.input.goTo({ kind: 'entry', id });
  };
  return (
    <li>
      <button type="button" aria-current={id === app.input.entry} onClick={open}>
        <span>
          <strong>{titleOf(words, heading)}</strong>{' '}
          <time class="hint">
            {new Date(changedAt).toLocaleString(app.settings.language.value, {
              dateStyle: 'medium',
              timeStyle: 'short',
            })}
          </time>
        </span>{' '}
        <code>{opening.trimStart().split('\n', linesShown).join('\n')}</code>
      </button>
      <IconButton icon={Trash2} label={words.recent.delete} onClick={onDelete} />
    </li>
  );
}

export function RecentList(): JSX.Element {
  const { recent } = useApp();
  const { recent: words, tools } = useWords();
  const restore = useSignal<(() => void) | undefined>(undefined);
  const undoButton = useRef<HTMLButtonElement>(null);
  // The button that was pressed has gone, and would take the keyboard's place with it.
  useEffect(() => undoButton.current?.focus({ preventScroll: true }), [restore.value]);
  const headings = recent.headings.value;
  const undo = (): void => {
    restore.value?.();
    restore.value = undefined;
  };
  return (
    <>
      <p class="hint">{headings.length > 0 ? words.about(mostEntries) : words.none}</p>
      <ul class="recent">
        {headings.map((heading) => (
          <Row
            key={heading.id}
            heading={heading}
            onDelete={() => void recent.remove(heading).then((back) => (restore.value = back))}
          />
        ))}
      </ul>
      {restore.value && (
        <div class="heading" role="status">
          <span>{words.deleted}</span>
          <button ref={undoButton} type="button" onClick={undo}>
            <Undo2 aria-hidden />
            {tools.undo}
          </button>
        </div>
      )}
    </>
  );
}
