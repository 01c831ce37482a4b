// Every tool's model. This is fetched when the first tool is opened.
import type { App } from '../app';
import type { ToolMakers } from '../toolbox';
import { CheckTool } from './check';
import { EditTool } from './edit';
import { InspectTool } from './inspect';
import { PlayTool } from './play';
import { RaceTool } from './race';
import { StepsTool } from './steps';
import { TestsTool } from './tests';

import { WhatIfTool } from './what-if';
import { WhyTool } from './why';

export const toolsOf = (app: App): ToolMakers => ({
  inspect: (watched) => new InspectTool(app, watched),
  steps: (watched) => new StepsTool(app, watched),
  race: (watched) => new RaceTool(app, watched),
  play: (watched) => new PlayTool(app, watched),
  edit: () => new EditTool(app),
  whatIf: (watched) => new WhatIfTool(app, watched),
  check: (solver) => new CheckTool(app, solver),
  tests: (solver) => new TestsTool(app, solver),
  why: (watched) => new WhyTool(app, watched),
});
