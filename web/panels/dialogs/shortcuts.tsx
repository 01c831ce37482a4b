import type { JSX } from 'preact';
import { keyLabel, shortcuts } from '../../keyboard/shortcuts';
import { useWords } from '../parts/context';

export function ShortcutList(): JSX.Element {
  const words = useWords();
  return (
    <>
      <dl class="shortcuts">
        {(Object.keys(shortcuts) as (keyof typeof shortcuts)[]).map((name) => (
          <div key={name}>
            <dt>{words.shortcuts.actions[name]}</dt>
            <dd>
              {shortcuts[name].keys.map((key) => (
                <kbd key={key}>{keyLabel(words, key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <h3>{words.shortcuts.onBoard}</h3>
      <p>{words.board.help}</p>
      <h3>{words.views.names.floors}</h3>
      <p>{words.views.floorsHelp}</p>
      <h3>{words.views.names.map}</h3>
      <p>{words.views.mapHelp}</p>
    </>
  );
}
