import type * as en from '../en/puzzles';

export const rungs: typeof en.rungs = {
  cell: '状态就是格子',
  'cell-and-more': '格子再加一样东西',
  configuration: '整个局面',
};
