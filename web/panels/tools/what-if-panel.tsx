import type { JSX } from 'preact';

import type { Words } from '../../../catalogue';
import { tellApart } from '../../model/state-words';
import type { Experiment } from '../../model/tools/experiment';
import { describeCause, describeOutputs, type WhatIfTool } from '../../model/tools/what-if';
import type { Parting } from '../../worker/debugging';
import { useApp, useWords } from '../parts/context';
import { HuntButton } from './hunt-button';
import { MiniBoard } from './mini-board';
import { MistakeForm } from './mistake-form';
import { Verdict, type Standing } from './verdict';

function standingOf(catalogue: Words, tool: WhatIfTool, experiment?: Experiment): Standing {
  const words = catalogue.whatIf;
  const right = tool.watched.answer.value;
  if (right?.status === 'out of memory') return ['', words.undecided];
  if (!right || !experiment) return ['', words.searching];
  const states = experiment.history.visitedBy(Infinity);
  const ratio = experiment.ratio.value;
  switch (experiment.finding.value) {
    case undefined:
      return ['', words.searching];
    case 'same':
      return ['', words.same, words.sameDetail];
    case 'wrong':
      return ['bad', words.wrongAnswer, describeOutputs(catalogue, experiment)];
    case 'slower':
      return ['warm', words.slower(ratio), words.slowerDetail(states, right.states)];
    case 'stopped':
      return ['bad', words.stopped(ratio), words.stoppedDetail(states, right.states)];
    case 'undecided':
      return ['', words.undecided, words.undecidedDetail(states)];
  }
}

function Cause({ tool, difference }: { tool: WhatIfTool; difference: Parting }): JSX.Element {
  const words = useWords();
  const { playback } = useApp();
  const { cause, layer, from, right, wrong } = difference;
  const states = (right && wrong ? [right, wrong] : [from, right ?? wrong]).filter(
    (state) => !!state,
  );
  const differences = tellApart(words, tool.watched, states);
  const sentence = describeCause(words, tool.watched, difference);
  return (
    <>
      <div class="heading">
        <h3>
          {(difference.costsAnswer ? words.whatIf.costlyDifference : words.whatIf.firstDifference)(
            layer,
          )}
        </h3>
        {playback.layer.value !== layer && (
          <button type="button" onClick={() => tool.showDifference()}>
            {words.whatIf.show}
          </button>
        )}
      </div>
      {sentence !== tool.caption.value && <p>{sentence}</p>}
      <div class="pair">
        {states.map((state, place) => (
          <figure key={place}>
            <MiniBoard watched={tool.watched} state={state} />
            <figcaption>
              <strong>{words.whatIf.labels[cause][place]}</strong> {words.list.layer(state.layer)}
              <span class="difference">{differences[place]}</span>
            </figcaption>
          </figure>
        ))}
      </div>
    </>
  );
}

export function WhatIfPanel({ tool }: { tool: WhatIfTool }): JSX.Element | null {
  const { toolbox } = useApp();
  const catalogue = useWords();
  const words = catalogue.whatIf;
  const [menu, mistake] = [tool.menu.value, tool.mistake.value];
  if (!menu || !mistake) return null;
  const experiment = tool.experiment.value;
  const finding = experiment?.finding.value;
  const compared = experiment?.compared.value;
  // These two never change the answer, so more work is all that they can show.
  const onlySlows = mistake.kind === 'no-visited' || mistake.kind === 'late-marking';
  const isExposed =
    finding === 'wrong' || finding === 'stopped' || (finding === 'slower' && onlySlows);
  return (
    <>
      <MistakeForm
        menu={menu}
        mistake={mistake}
        onChange={(chosen) => (toolbox.mistake.value = chosen)}
      />
      <Verdict standing={standingOf(catalogue, tool, experiment)} />
      {compared && !isExposed && <HuntButton hunt={tool.hunt} mistake={mistake} />}
      {compared?.difference && <Cause tool={tool} difference={compared.difference} />}
      {compared && !compared.difference && finding !== 'undecided' && !tool.watched.isWeighted && (
        <p>{finding === 'wrong' ? words.onlyTheAnswer : words.noDifference}</p>
      )}
    </>
  );
}
