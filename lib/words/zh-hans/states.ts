// What puzzles say about their states, by the codes and names that C++ gives.
import type { Words } from '../../../catalogue';
import { letter } from '../marks';
import { number } from './format';

export const directions: Words['directions'] = { U: '向上', R: '向右', D: '向下', L: '向左' };

export const refusals: Words['refusals'] = {
  edge: () => '会越界',
  wall: () => '有墙挡着',
  'poisoned-floor': () => '地面有毒，倒下的箱子也不能再推',
  'crate-hits-edge': (height) => `高为 ${height} 的箱子会倒出地图`,
  'crate-hits-exit': (height) => `高为 ${height} 的箱子会砸到出口`,
  'crate-hits-standing': (height) => `高为 ${height} 的箱子会撞上立着的箱子`,
  'crate-hits-fallen': (height) => `高为 ${height} 的箱子会压到倒下的箱子`,
  'head-hits-segment': (segment) => `蛇头会撞上第 ${segment} 节`,
  'taken-for-wall': () => '那一格被当成了墙',
  'taken-for-unsolvable': () => '初始局面被当成无解，所以一步也没有试',
  'door-locked': (door) => `门 ${letter(door).toUpperCase()} 需要钥匙 ${letter(door)}`,
  'block-off-board': () => '长方体会滚出地图',
  'block-on-hole': () => '长方体会悬在空洞上',
  'block-on-fragile': () => '长方体会立在易碎格上',
};

const oneBitACell = (what: string) => (part: number, value: number) =>
  `第 ${String(part)} 位：这一格${value ? '有' : '没有'}${what}的箱子。`;

export const fields: Words['fields'] = {
  cell: {
    name: '位置',
    about: '行号 × 列数 + 列号，都从 0 开始。',
    part: (_part, value) => `第 ${number(value)} 格，从 0 开始逐行编号。`,
  },
  standing: {
    name: '立着的箱子',
    about: '每格一位，箱子还立着则为 1。',
    part: oneBitACell('立着'),
  },
  fallen: {
    name: '倒下的箱子',
    about: '每格一位，有倒下的箱子则为 1。',
    part: oneBitACell('倒下'),
  },
  links: {
    name: '蛇身方向',
    about: '每节到下一节的方向占两位，蛇头在最低位：00 上，01 右，10 下，11 左。',
    part: (part, value) =>
      `从第 ${String(part + 1)} 节到第 ${String(part + 2)} 节是向${['上', '右', '下', '左'][value] ?? ''}。`,
  },
  pose: {
    name: '姿态',
    about: '00 立着，01 横躺，10 竖躺。',
    part: (_part, value) => `长方体${['立着', '横躺在一行里', '竖躺在一列里'][value] ?? ''}。`,
  },
  keys: {
    name: '钥匙',
    about: '每把钥匙一位，拿到后为 1。钥匙 a 在最低位。',
    part: (part, value) =>
      `第 ${String(part)} 位：${value ? '已有' : '还没有'}钥匙 ${letter(part)}。`,
  },
  tiles: {
    name: '数字排列',
    about: '逐行排列并跳过空格，每个数字减一后占三位。',
    part: (part, value) => `排列中的第 ${String(part + 1)} 个数字是 ${String(value + 1)}。`,
  },
};

/** What follows a line break is shown as code. */
export const classic: Words['classic'] = {
  'board-string': (text) => `把地图存成一个字符串，倒下的箱子和出口记为 1：\n${text}`,
  'string-hash': (hash) =>
    `对每个字符做 h = h × 131 + c，按 32 位自然溢出，最后去掉最高位：\n${hash}`,
  'hash-bucket': (bucket, buckets) => `用拉链法把状态挂到对应的桶里：\nh % ${buckets} = ${bucket}`,
  'links-table': (row, col, links) =>
    `以蛇头的行、列（从 0 开始）和状压后的蛇身为下标，记录距离：\ndis[${row}][${col}][${links}]`,
  'cell-table': (row, col) =>
    `以行、列（从 0 开始）为下标，标记是否访问过：\nvisited[${row}][${col}]`,
  'pose-table': (row, col, pose) =>
    `以左上角的坐标（从 0 开始）和姿态为下标，记录距离：\ndis[${row}][${col}][${pose}]`,
  'keys-table': (row, col, keys) =>
    `以坐标（从 0 开始）和状压后的钥匙为下标，标记是否访问过：\nvisited[${row}][${col}][${keys}]`,
  permutation: (digits) => `把空格记为 9，局面就是一个排列：\n${digits}`,
  'permutation-rank': (rank) =>
    `用康托展开求出它在 9! = 362,880 个排列中的排名，以此为下标判重：\nvisited[${rank}]`,
};
