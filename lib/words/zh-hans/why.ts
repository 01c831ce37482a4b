// The explanation of a case that has no answer.
import type { Words } from '../../../catalogue';
import { number } from './format';

export const why: Words['why'] = {
  ask: '为什么？',
  exhausted: (states, layer) =>
    `${number(states)} 个可达状态已全部搜完。最后一层（第 ${number(layer)} 层）的每个转移要么不合法，要么到达已访问的状态，所以走多少步都无解。`,
  reasons: {
    'odd-inversions': (inversions) =>
      `跳过空格逐行读，这个局面有 ${number(inversions)} 个逆序对（大数排在小数前面）。左右移动不改变顺序；上下移动让一个数字越过另外两个，逆序对数不变或增减 2。所以它始终是奇数，而目标的逆序对数是 0。`,
    'never-upright': () => '长方体能躺在目标格上，却无法立在上面。',
    'body-on-exit': () => '蛇身一开始压在出口上，但蛇头始终到不了那里。',
    'stone-on-exit': () => '出口上有一块石头。',
  },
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
