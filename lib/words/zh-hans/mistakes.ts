import type * as en from '../en/mistakes';
import { allOf, number } from './format';

export const slips: typeof en.slips = {
  'needs-a-move': '走一步之后才判断终点，漏了起点就是终点的情况',
  'links-counted': '数的是边数，而不是结点数',
  'weights-ignored': '边有权值，却用了普通的广度优先搜索',
  'settled-when-pushed': '入队时就确定了最短距离，而不是出队时',
  'first-line-lost': '第一行和第一列被当成越界',
  'last-line-lost': '最后一行和最后一列被当成越界',
  'last-row-lost': '最后一行被当成越界',
  'last-column-lost': '最后一列被当成越界',
  'line-before-first': '判断越界时，第一行和第一列之前各多放进一排',
  'line-after-last': '判断越界时，最后一行和最后一列之后各多放进一排',
  'row-after-last': '判断越界时，最后一行之后多放进一行',
  'column-after-last': '判断越界时，最后一列之后多放进一列',
  'line-all-round': '判断越界时，四周各多放进一排',
};

export const omitted: typeof en.omitted = {
  cell: '位置',
};

export const mistakes: typeof en.mistakes = {
  none: '没有错误',
  'no-visited': '没有判重',
  'late-marking': '出队时才标记，而不是入队时',
  overshoot: 'A* 的估价可能大于实际步数',
  shortKey: (parts) => (parts.length > 0 ? `判重时漏掉了${allOf(parts)}` : '状态编码完整'),
  allBut: (kept, field) => `${field}（只保留前 ${number(kept)} 项）`,
  trustedHash: (modulus) => `只比模 ${number(modulus)} 的哈希值，不比状态`,
};
