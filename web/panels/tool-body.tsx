// Pairs each tool's model with its panel.
import type { FunctionComponent, JSX } from 'preact';
import type { Tool } from '../model/tool';
import type { ToolName } from '../model/tool-traits';
import { CheckTool } from '../model/tools/check';
import { EditTool } from '../model/tools/edit';
import { InspectTool } from '../model/tools/inspect';
import { PlayTool } from '../model/tools/play';
import { RaceTool } from '../model/tools/race';
import { StepsTool } from '../model/tools/steps';
import { TestsTool } from '../model/tools/tests';

import { WhatIfTool } from '../model/tools/what-if';
import { WhyTool } from '../model/tools/why';
import '../styles/tools.css';
import { useApp, useWords } from './parts/context';
import { useLazy } from './parts/use-lazy';
import { CheckPanel } from './tools/check-panel';
import { EditPanel } from './tools/edit-panel';
import { InspectPanel } from './tools/inspect-panel';
import { PlayPanel } from './tools/play-panel';
import { RacePanel } from './tools/race-panel';
import { StepsPanel } from './tools/steps-panel';
import { TestsPanel } from './tools/tests-panel';

import { WhatIfPanel } from './tools/what-if-panel';
import { WhyPanel } from './tools/why-panel';

function paired<Model extends Tool>(
  Model: new (...args: never[]) => Model,
  Panel: FunctionComponent<{ tool: Model }>,
): (tool: Tool) => JSX.Element | null {
  return (tool) => (tool instanceof Model ? <Panel tool={tool} /> : null);
}

const panels = {
  inspect: paired(InspectTool, InspectPanel),
  steps: paired(StepsTool, StepsPanel),
  race: paired(RaceTool, RacePanel),
  play: paired(PlayTool, PlayPanel),
  edit: paired(EditTool, EditPanel),
  whatIf: paired(WhatIfTool, WhatIfPanel),
  check: paired(CheckTool, CheckPanel),
  tests: paired(TestsTool, TestsPanel),
  why: paired(WhyTool, WhyPanel),
} satisfies Record<Exclude<ToolName, 'code'>, unknown>;

export function ToolBody({ name }: { name: ToolName }): JSX.Element | null {
  const { subject, model, followed } = useApp().toolbox;
  const isProgram = name === 'code' || (name === 'steps' && !!followed.value);
  const Panel = useLazy(isProgram, () => import('./code'))?.ProgramPanel;
  const words = useWords().tools;
  if (!subject.value) return <p class="hint">{words.needsCase}</p>;
  if (isProgram) return Panel && model.value ? <Panel tool={model.value} /> : null;
  return model.value ? panels[name](model.value) : null;
}
