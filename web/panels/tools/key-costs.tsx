// The arithmetic that decides between Accepted and Memory Limit Exceeded.
import type { JSX } from 'preact';
import type { KeyView } from '../../../lib/engine';
import { megabyte } from '../../../lib/engine/limits';
import { storageBytes, type Storage } from '../../model/tools/key-costs';
import type { WatchedCase } from '../../model/watched-case';
import { useWords } from '../parts/context';

const units = ['B', 'KB', 'MB', 'GB', 'TB'];

/** A number too long to read, as a power of ten. */
function Huge({ value }: { value: number }): JSX.Element {
  const [mantissa, exponent] = value.toExponential(1).split('e+');
  return (
    <>
      {mantissa} × 10<sup>{exponent}</sup>
    </>
  );
}

function Bytes({ value }: { value: number }): JSX.Element {
  const power = Math.floor(Math.log2(Math.max(1, value)) / 10);
  const unit = units[power];
  if (unit) return <>{`${String(Number((value / 1024 ** power).toPrecision(3)))} ${unit}`}</>;
  return (
    <>
      <Huge value={value} /> B
    </>
  );
}

export function KeyCosts({ watched, view }: { watched: WatchedCase; view: KeyView }): JSX.Element {
  const { key: words, number } = useWords();
  const limit = watched.kind.judge.memoryLimitMb * megabyte;
  const states = watched.history.visited[watched.lastLayer] ?? 0;
  const costs = storageBytes(view, states, watched.scene.scenery.length);
  const { possibleKeys } = view;
  const row = (label: string, value: JSX.Element | string, fits?: boolean): JSX.Element => (
    <tr key={label}>
      <th scope="row">{label}</th>
      <td>{value}</td>
      <td class={fits ? 'good' : 'bad'}>
        {fits !== undefined && (fits ? words.fits : words.tooBig)}
      </td>
    </tr>
  );
  return (
    <>
      <h3>{words.costs}</h3>
      <table class="figures">
        <tbody>
          {row(
            words.possible,
            possibleKeys < 1e12 ? number(possibleKeys) : <Huge value={possibleKeys} />,
          )}
          {row(words.reached, number(states))}
          {limit > 0 && row(words.limit, <Bytes value={limit} />)}
        </tbody>
        <tbody>
          {(Object.keys(costs) as Storage[]).map((storage) =>
            row(
              words.storage[storage],
              <Bytes value={costs[storage]} />,
              limit > 0 ? costs[storage] <= limit : undefined,
            ),
          )}
        </tbody>
      </table>
      <p class="hint">{words.costsHint}</p>
    </>
  );
}
