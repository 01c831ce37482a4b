import type * as en from '../en/puzzles';

export const rungs: typeof en.rungs = {
  cell: '状态就是格子',
  'many-starts': '多个起点同时出发',
  deadline: '每个格子都有时限',
  'cell-and-more': '格子再加一样东西',
  weights: '每步的代价不同',
  configuration: '整个局面',
  numbers: '状态是一两个数',
  graph: '一般的图与隐式图',
};
