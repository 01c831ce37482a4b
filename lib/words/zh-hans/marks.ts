import type * as en from '../en/marks';

export const marks: typeof en.marks = {
  barred: '不可用',
  floor: '地面',
  exit: '出口',
  start: '起点',
  wall: '墙',
  goal: '目标格',
};
