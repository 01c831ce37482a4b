// Every tool's model. This is fetched when the first tool is opened.
import { CodeTool } from '../code/code-tool';
import { Stepper } from '../code/stepper';
import { TracedCase } from '../code/traced-case';
import type { App } from '../app';
import type { ToolMakers } from '../toolbox';
import { CheckTool } from '../tools/check';
import { EditTool } from '../tools/edit';
import { InspectTool } from '../tools/inspect';
import { PlayTool } from '../tools/play';
import { RaceTool } from '../tools/race';
import { StepsTool } from '../tools/steps';
import { TestsTool } from '../tools/tests';

import { WhatIfTool } from '../tools/what-if';
import { WhyTool } from '../tools/why';

export const toolsOf = (app: App): ToolMakers => ({
  inspect: (watched) => new InspectTool(app, watched),
  steps: (watched) =>
    watched instanceof TracedCase ? new Stepper(app, watched) : new StepsTool(app, watched),
  race: (watched) => new RaceTool(app, watched),
  play: (watched) => new PlayTool(app, watched),
  edit: () => new EditTool(app),
  whatIf: (watched) => new WhatIfTool(app, watched),
  code: () => new CodeTool(app),
  check: (solver) => new CheckTool(app, solver),
  tests: (solver) => new TestsTool(app, solver),
  why: (watched) => new WhyTool(app, watched),
});
