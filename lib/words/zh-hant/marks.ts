import type { Words } from '../../../catalogue';

export const marks: Words['marks'] = {
  floor: '地板',
  crate: '箱子',
  exit: '出口',
  start: '起點',
  empty: '空地',
  wall: '牆',
  apple: '蘋果',
  snake: '蛇',
  head: '蛇頭',
  segment: '蛇身',
  end: '終點',
  hole: '坑洞',
  fragile: '易碎格',
  goal: '目標格',
  block: '方塊',
  key: '鑰匙',
  door: '門',
  stone: '石頭',
  tile: '數字牌',
  blank: '空格',
};
