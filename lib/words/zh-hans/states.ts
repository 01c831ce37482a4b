import type * as en from '../en/states';
import { number } from './format';

export const ways: typeof en.ways = {
  to: '转移“…”',
  up: '向上',
  right: '向右',
  down: '向下',
  left: '向左',
};

export const refusals: typeof en.refusals = {
  'past-deadline': (step) => `那一格从第 ${number(step)} 步起就不安全了`,
  'past-limit': (most) => `路径不能超过 ${number(most)} 步`,
  edge: () => '会越界',
  wall: () => '有墙挡着',
  'taken-for-wall': () => '那一格被当成了墙',
};

export const fields: typeof en.fields = {
  cell: {
    summary: () => '',
    name: '位置',
    about: '行号 × 列数 + 列号，都从 0 开始。',
    part: (_part, value) => `第 ${number(value)} 格，从 0 开始逐行编号。`,
  },
};

export const classic: typeof en.classic = {
  'cost-table': (row, col) => `以行、列（从 0 开始）为下标，记录最小代价：\ndist[${row}][${col}]`,
};
