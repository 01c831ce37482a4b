import type { Words } from '../../../catalogue';

export const marks: Words['marks'] = {
  floor: '地面',
  crate: '箱子',
  exit: '出口',
  start: '起点',
  empty: '空地',
  wall: '墙',
  apple: '苹果',
  snake: '蛇',
  head: '蛇头',
  segment: '蛇身',
  end: '终点',
  hole: '空洞',
  fragile: '易碎格',
  goal: '目标格',
  block: '长方体',
  key: '钥匙',
  door: '门',
  stone: '石头',
  tile: '数字块',
  blank: '空格',
};
