// The words that belong to no one puzzle. Those of the command alone are apart, in command.ts.
import * as classroom from './classroom';
import * as debugging from './debugging';
import * as faults from './faults';
import * as finder from './finder';
import { number } from './format';
import * as grid from './grid';
import * as marks from './marks';
import * as methods from './methods';
import * as mistakes from './mistakes';
import * as page from './page';
import * as puzzles from './puzzles';
import * as states from './states';
import * as tools from './tools';
import * as verdicts from './verdicts';
import * as views from './views';
import * as why from './why';

export const shared = {
  number,
  ...classroom,
  ...debugging,
  ...faults,
  ...finder,
  ...grid,
  ...marks,
  ...methods,
  ...mistakes,
  ...page,
  ...puzzles,
  ...states,
  ...tools,
  ...verdicts,
  ...views,
  ...why,
};
