import * as classroom from './classroom';
import { faults } from './faults';
import { number } from './format';
import { marks } from './marks';
import * as debugging from './debugging';
import * as mistakes from './mistakes';
import * as page from './page';
import * as puzzles from './puzzles';
import * as states from './states';
import * as tools from './tools';
import { why } from './why';

export const en = {
  number,
  marks,
  faults,
  why,
  ...page,
  ...puzzles,
  ...states,
  ...tools,
  ...mistakes,
  ...debugging,
  ...classroom,
};
