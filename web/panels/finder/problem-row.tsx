import { useSignal } from '@preact/signals';
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { lookUp } from '../../../lib/words/lookup';
import { examples } from '../../../puzzles';
import type { Listing } from '../../finder/listings';
import { useApp, useWords } from '../parts/context';

interface Props {
  listing: Listing;
  isLikeliest: boolean;
  /** Whether it is all that was found. */
  isAlone: boolean;
  /** Closes the finder, and does this. */
  choose: (action: () => void) => void;
}

/** A problem, which unfolds into its examples. */
export function ProblemRow({ listing, isLikeliest, isAlone, choose }: Props): JSX.Element {
  const app = useApp();
  const words = useWords();
  const { id, judge } = listing;
  const { name } = lookUp(words.problems, id);
  const own = examples.filter(({ problem }) => problem === id);
  const isShown = id === app.workspace.problem.value;
  const wish = useSignal<boolean | undefined>(undefined);
  const isUnfolded = wish.value ?? (isAlone || (isShown && !app.chooser.sought.value));
  return (
    <li>
      <div class={isLikeliest ? 'problem likeliest' : 'problem'}>
        <button
          type="button"
          class="stop"
          aria-current={isShown}
          onClick={() => choose(() => void app.chooser.pickProblem(id))}
          onKeyDown={({ key }) => {
            if (key === 'ArrowRight' || key === 'ArrowLeft') wish.value = key === 'ArrowRight';
          }}
        >
          <span>{name}</span> <span class="hint">{judge}</span>
        </button>
        <button
          type="button"
          class="quiet unfold"
          aria-label={words.finder.examplesOf(name)}
          title={words.finder.examplesOf(name)}
          aria-expanded={isUnfolded}
          onClick={() => (wish.value = !isUnfolded)}
        >
          <ChevronDown aria-hidden />
        </button>
      </div>
      {isUnfolded && (
        <ul class="examples" aria-label={words.finder.examplesOf(name)}>
          {own.map((example) => (
            <li key={example.id}>
              <button
                type="button"
                class="stop"
                aria-current={example === app.input.example.value}
                onClick={() => choose(() => app.input.showExample(example))}
              >
                {lookUp(words.examples, example.id).name}
              </button>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
