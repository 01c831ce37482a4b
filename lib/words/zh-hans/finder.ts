// The finder of problems and their examples.
import type * as en from '../en/finder';
import { number } from './format';

export const finder: typeof en.finder = {
  title: '查找题目',
  open: (shown) => `题目：${shown}`,
  pickExample: '选一个示例',
  detected: '自动识别',
  search: '题库、题号、标题或网址',
  detect: '自动识别题目',
  ownInput: '回到你自己的输入',
  misfit: '你的输入不符合这道题，这是示例。',
  showWhy: '查看原因',
  back: '返回',
  examplesOf: (name) => `“${name}”的示例`,
  found: (problems) => `${number(problems)} 道题`,
  none: 'Statewave 还没有收录这道题。如果是迷宫题，可以直接粘贴它的输入：任意网格都能搜索。',
};
