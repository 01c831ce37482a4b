// Pairs each tool's model with its panel.
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../../model/app';
import type { Tool, ToolName } from '../../model/toolbox';
import { CheckTool } from '../../model/tools/check';
import { EditTool } from '../../model/tools/edit';
import { InspectTool } from '../../model/tools/inspect';
import { PlayTool } from '../../model/tools/play';
import { StepsTool } from '../../model/tools/steps';
import { TestsTool } from '../../model/tools/tests';
import { TreeTool } from '../../model/tools/tree';
import { WhatIfTool } from '../../model/tools/what-if';
import { WhyTool } from '../../model/tools/why';
import type { WatchedCase } from '../../model/watched-case';
import '../../styles/tools.css';
import { useApp, useWords } from '../parts/context';
import { CheckPanel } from './check-panel';
import { EditPanel } from './edit-panel';
import { InspectPanel } from './inspect-panel';
import { PlayPanel } from './play-panel';
import { StepsPanel } from './steps-panel';
import { TestsPanel } from './tests-panel';
import { TreePanel } from './tree-panel';
import { WhatIfPanel } from './what-if-panel';
import { WhyPanel } from './why-panel';

interface OpenTool {
  tool: Tool;
  panel: JSX.Element;
}

function paired<Model extends Tool>(
  tool: Model,
  Panel: FunctionComponent<{ tool: Model }>,
): OpenTool {
  return { tool, panel: <Panel tool={tool} /> };
}

const onCase = {
  inspect: (app, watched) => paired(new InspectTool(app, watched), InspectPanel),
  steps: (app, watched) => paired(new StepsTool(app, watched), StepsPanel),
  tree: (app, watched) => paired(new TreeTool(app, watched), TreePanel),
  why: (app, watched) => paired(new WhyTool(app, watched), WhyPanel),
  play: (app, watched) => paired(new PlayTool(app, watched), PlayPanel),
  whatIf: (app, watched) => paired(new WhatIfTool(app, watched), WhatIfPanel),
} satisfies Record<string, (app: App, watched: WatchedCase) => OpenTool>;

/** What a tool works on, which it begins anew with, and how to open it. Nothing where that is missing. */
function planOf(app: App, name: ToolName): [subject: object, open: () => OpenTool] | undefined {
  const { watched } = app;
  const solver = app.workspace.solver.value;
  // It changes the case or begins one, and so must not depend on it.
  if (name === 'edit') return [app, () => paired(new EditTool(app), EditPanel)];
  if (name === 'check')
    return solver && [solver, () => paired(new CheckTool(app, solver), CheckPanel)];
  if (name === 'tests')
    return solver && [solver, () => paired(new TestsTool(app, solver), TestsPanel)];
  return watched && !watched.isDraft ? [watched, () => onCase[name](app, watched)] : undefined;
}

export function ToolBody({ name }: { name: ToolName }): JSX.Element | null {
  const app = useApp();
  const words = useWords().tools;
  const [subject, openTool] = planOf(app, name) ?? [];
  const [open, setOpen] = useState<OpenTool>();

  useLayoutEffect(() => {
    const opened = openTool?.();
    app.toolbox.active.value = opened?.tool;
    setOpen(opened);
    return () => {
      app.toolbox.active.value = undefined;
      opened?.tool.dispose?.();
    };
  }, [name, subject]);

  return subject ? (open?.panel ?? null) : <p class="hint">{words.needsCase}</p>;
}
