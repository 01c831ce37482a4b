import { Search } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GivenMistake } from '../../../lib/engine';
import type { Hunt } from '../../model/tools/hunt';
import { useWords } from '../parts/context';
import { settleNumbers } from '../parts/number-field';

export function HuntButton({ hunt, mistake }: { hunt: Hunt; mistake: GivenMistake }): JSX.Element {
  const words = useWords().whatIf;
  const status = hunt.status.value;
  if (status === 'not found') return <p role="status">{words.notFound}</p>;
  return (
    <button
      type="button"
      class={status ? '' : 'primary'}
      onClick={({ currentTarget }) => {
        if (status || settleNumbers(currentTarget.parentElement)) void hunt.toggle(mistake);
      }}
    >
      <Search aria-hidden />
      {status ? words.hunting : words.hunt}
    </button>
  );
}
