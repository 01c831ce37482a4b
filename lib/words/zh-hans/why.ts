// The explanation of a case that has no answer.
import type * as en from '../en/why';
import { number } from './format';

export const why: typeof en.why = {
  ask: '为什么？',
  exhausted: (states, layer) =>
    `${number(states)} 个可达状态已全部搜完。最后一层（第 ${number(layer)} 层）的每个转移要么不合法，要么到达已访问的状态，所以走多少步都无解。`,
  unreached: (cells) =>
    cells === 0
      ? '能走的格子都到过，但没有一个状态是目标。'
      : `有 ${number(cells)} 格始终到不了，已在地图上划掉。`,
  zoomIn: '缩得太小时不画斜线，放大即可看到。',
  covered: '只要身体的任何部分压到过某一格，就算到过。',
  obstacles: '朝向目标却走不通的移动',
  obstacle: (direction, cell) => `从 ${cell} ${direction}`,
  lastLayer: '最后一层',
};
