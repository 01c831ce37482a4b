// Pairs each tool's model with its panel.
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../../model/app';
import type { Tool, ToolName } from '../../model/toolbox';
import { EditTool } from '../../model/tools/edit';
import { InspectTool } from '../../model/tools/inspect';
import { PlayTool } from '../../model/tools/play';
import { StepsTool } from '../../model/tools/steps';
import { TreeTool } from '../../model/tools/tree';
import { WhyTool } from '../../model/tools/why';
import type { WatchedCase } from '../../model/watched-case';
import '../../styles/tools.css';
import { useApp, useWords } from '../context';
import { EditPanel } from './edit-panel';
import { InspectPanel } from './inspect-panel';
import { PlayPanel } from './play-panel';
import { StepsPanel } from './steps-panel';
import { TreePanel } from './tree-panel';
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

const openers: Record<ToolName, (app: App, watched: WatchedCase) => OpenTool> = {
  inspect: (app, watched) => paired(new InspectTool(app, watched), InspectPanel),
  steps: (app, watched) => paired(new StepsTool(app, watched), StepsPanel),
  tree: (_, watched) => paired(new TreeTool(watched), TreePanel),
  why: (app, watched) => paired(new WhyTool(app, watched), WhyPanel),
  play: (app, watched) => paired(new PlayTool(app, watched), PlayPanel),
  edit: (app) => paired(new EditTool(app), EditPanel),
};

/** The tools that change the case, and so must outlive it. The others begin anew with each. */
const lasting: ToolName[] = ['edit'];

export function ToolBody({ name }: { name: ToolName }): JSX.Element | null {
  const app = useApp();
  const words = useWords().tools;
  const { watched, toolbox } = app;
  const lasts = lasting.includes(name);
  const usable = !!watched && (lasts || !watched.isDraft);
  const [open, setOpen] = useState<OpenTool>();

  useLayoutEffect(() => {
    const opened = usable ? openers[name](app, watched) : undefined;
    toolbox.active.value = opened?.tool;
    setOpen(opened);
    return () => {
      toolbox.active.value = undefined;
      opened?.tool.dispose?.();
    };
  }, [name, usable, lasts || watched]);

  return usable ? (open?.panel ?? null) : <p class="hint">{words.needsCase}</p>;
}
