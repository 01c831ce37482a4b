// Mistakes in solutions, and verdicts on their output.
import type { Words } from '../../../catalogue';
import { allOf, number } from './format';

export const slips: Words['slips'] = {
  'only-floor': '只允许走“.”，永远进不了 B',
  'sides-swapped': '判断越界时 n 和 m 写反',
  'first-line-lost': '第一行和第一列被当成越界',
  'last-line-lost': '最后一行和最后一列被当成越界',
  'last-row-lost': '最后一行被当成越界',
  'last-column-lost': '最后一列被当成越界',
  'line-before-first': '判断越界时，第一行和第一列之前各多放进一排',
  'line-after-last': '判断越界时，最后一行和最后一列之后各多放进一排',
  'row-after-last': '判断越界时，最后一行之后多放进一行',
  'column-after-last': '判断越界时，最后一列之后多放进一列',
  'stands-on-fragile': '允许长方体立在易碎格上',
  'fragile-is-hole': '不允许长方体躺在易碎格上',
  'one-end-checked': '只检查长方体的一端是否悬空',
  'any-pose-wins': '只拿长方体左上角那一格和目标比较，不检查姿态',
  'either-end-wins': '长方体躺在目标格上就停止搜索',
  'limit-allowed': '恰好 t 步也算成功',
  'key-toggled': '用异或捡钥匙，再次经过就丢了',
  'start-blocks': '起点不能再次经过',
  'doors-ignored': '没有钥匙也能开门',
  'tail-blocks': '把蛇尾所在格当成障碍',
  'tail-leaves': '把蛇尾所在格当成空地',
  'body-ignored': '没有考虑蛇身',
  'falls-on-exit': '允许箱子倒在出口上',
  'falls-on-fallen': '允许箱子压在倒下的箱子上',
  'old-cell-stays': '箱子推倒后，原来的格子仍能走',
  'rows-wrap': '空格会从行末绕到下一行',
  'blank-anywhere': '判断目标时不管空格的位置',
  'blank-counted': '算逆序对时把空格也算上了',
};

export const omitted: Words['omitted'] = {
  cell: '位置',
  standing: '立着的箱子',
  fallen: '倒下的箱子',
  links: '蛇身各节的方向',
  pose: '姿态',
  keys: '已有的钥匙',
  tiles: '数字的排列',
};

export const mistakes: Words['mistakes'] = {
  none: '没有错误',
  'no-visited': '没有判重',
  'late-marking': '出队时才标记，而不是入队时',
  shortKey: (parts) => (parts.length > 0 ? `判重时漏掉了${allOf(parts)}` : '状态编码完整'),
  allBut: (kept, field) => `${field}（只保留前 ${number(kept)} 项）`,
  trustedHash: (modulus) => `只比模 ${number(modulus)} 的哈希值，不比状态`,
};
