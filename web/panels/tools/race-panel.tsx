import { ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { lookUp } from '../../../lib/words/lookup';
import { stepsIn, type RaceTool } from '../../model/tools/race';
import type { Tally } from '../../worker/racing';
import { useApp, useWords } from '../parts/context';
import { HuntButton } from './hunt-button';

function Figures({
  tally,
  least,
}: {
  tally: Tally | undefined;
  least?: number | undefined;
}): JSX.Element {
  const { race: words, number } = useWords();
  const steps = tally && stepsIn(tally);
  const isLonger = steps !== undefined && least !== undefined && steps > least;
  return (
    <>
      <td>{tally ? number(tally.states) : '…'}</td>
      <td class={isLonger ? 'bad' : ''}>
        {tally && (steps === undefined ? words.outcome(!!tally.answer) : number(steps))}
      </td>
    </>
  );
}

export function RacePanel({ tool }: { tool: RaceTool }): JSX.Element | null {
  const { toolbox } = useApp();
  const { race: words, methods, problems } = useWords();
  const group = useId();
  const [runners, chosen, own] = [tool.runners.value, tool.runner.value, tool.own.value];
  if (!runners) return null;
  if (!chosen)
    return <p>{tool.watched.answer.value?.hasGoal === false ? words.noGoal : words.noOther}</p>;
  const [least, tally] = [own && stepsIn(own), tool.tallies.value[chosen]];
  const { estimate } = lookUp(problems, tool.watched.puzzle);
  return (
    <>
      <table class="race">
        <thead>
          <tr>
            <th>{words.method}</th>
            <th>{words.states}</th>
            <th>{words.steps}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{methods.bfs}</th>
            <Figures tally={own} />
          </tr>
          {runners.map((runner) => (
            <tr key={runner} class={runner === chosen ? 'chosen' : ''}>
              <th scope="row">
                <label class="check">
                  <input
                    type="radio"
                    name={group}
                    checked={runner === chosen}
                    onChange={() => (toolbox.runner.value = runner)}
                  />
                  {methods[runner]}
                </label>
              </th>
              <Figures tally={tool.tallies.value[runner]} least={least} />
            </tr>
          ))}
        </tbody>
      </table>
      <p>{words.about[chosen]}</p>
      {(chosen === 'a-star' || chosen === 'overshoot') && (
        <p>
          <strong>{words.estimate}</strong> {estimate}
        </p>
      )}
      {chosen === 'overshoot' && tally?.answer && stepsIn(tally) === least && (
        <>
          <p>{words.harmless}</p>
          <HuntButton hunt={tool.hunt} mistake={{ kind: chosen }} />
        </>
      )}
      <button type="button" onClick={() => tool.stepThrough()}>
        <ListOrdered aria-hidden />
        {words.stepThrough}
      </button>
      {!runners.includes('both-ends') && <p class="hint">{words.noBothEnds}</p>}
      <p class="hint">{words.pace}</p>
    </>
  );
}
