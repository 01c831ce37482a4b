// Traditional Chinese, as written in Taiwan, where 行 and 列 swap meanings: the rows of a board
// are always 橫列 and its columns 直行, and a bare 行 is only ever a line of text.
import type { Words } from '../../../catalogue';
import { exporting, presentation, share, shortcuts } from './classroom';
import { check, tests, whatIf } from './debugging';
import { faults } from './faults';
import { number } from './format';
import { marks } from './marks';
import { diagnosis, mistakes, omitted, slips, verdicts } from './mistakes';
import {
  board,
  caption,
  card,
  cases,
  header,
  input,
  legend,
  output,
  recent,
  transport,
} from './page';
import { examples, puzzles } from './puzzles';
import { classic, directions, fields, refusals } from './states';
import { edit, inspect, key, list, play, steps, tools, tree, zoom } from './tools';
import { why } from './why';

// Sections are named one by one, since a spread would let an extra one through.
export const zhHant: Words = {
  number,
  marks,
  faults,
  header,
  input,
  recent,
  cases,
  output,
  card,
  board,
  legend,
  caption,
  transport,
  puzzles,
  examples,
  directions,
  refusals,
  fields,
  classic,
  tools,
  list,
  inspect,
  key,
  steps,
  tree,
  zoom,
  why,
  play,
  edit,
  slips,
  omitted,
  mistakes,
  verdicts,
  diagnosis,
  whatIf,
  check,
  tests,
  share,
  exporting,
  presentation,
  shortcuts,
};
