// What puzzles say about their states, by the codes and names that C++ gives.
import type { Words } from '../../../catalogue';
import { letter } from '../marks';
import { number } from './format';

export const directions: Words['directions'] = { U: '往上', R: '往右', D: '往下', L: '往左' };

export const refusals: Words['refusals'] = {
  edge: () => '會超出邊界',
  wall: () => '有牆擋住',
  'poisoned-floor': () => '地板有毒，倒下的箱子也不能再推',
  'crate-hits-edge': (height) => `高度 ${height} 的箱子會倒到地圖外`,
  'crate-hits-exit': (height) => `高度 ${height} 的箱子會砸到出口`,
  'crate-hits-standing': (height) => `高度 ${height} 的箱子會撞到立著的箱子`,
  'crate-hits-fallen': (height) => `高度 ${height} 的箱子會壓到倒下的箱子`,
  'head-hits-segment': (segment) => `蛇頭會撞到第 ${segment} 節`,
  'taken-for-wall': () => '那一格被當成牆',
  'taken-for-unsolvable': () => '初始盤面被當成無解，所以一步也沒有試',
  'door-locked': (door) => `門 ${letter(door).toUpperCase()} 需要鑰匙 ${letter(door)}`,
  'block-off-board': () => '方塊會滾出地圖',
  'block-on-hole': () => '方塊會懸在坑洞上',
  'block-on-fragile': () => '方塊會立在易碎格上',
};

const oneBitACell = (what: string) => (part: number, value: number) =>
  `位元 ${String(part)}：這一格${value ? '有' : '沒有'}${what}的箱子。`;

export const fields: Words['fields'] = {
  cell: {
    name: '位置',
    about: '橫列編號 × 地圖寬度 + 直行編號，都從 0 算起。',
    part: (_part, value) => `第 ${number(value)} 格，由左而右、由上而下從 0 算起。`,
  },
  standing: {
    name: '立著的箱子',
    about: '每格一個位元，箱子還立著就是 1。',
    part: oneBitACell('立著'),
  },
  fallen: {
    name: '倒下的箱子',
    about: '每格一個位元，有倒下的箱子就是 1。',
    part: oneBitACell('倒下'),
  },
  links: {
    name: '蛇身方向',
    about: '每節到下一節的方向占兩個位元，蛇頭在最低位：00 上，01 右，10 下，11 左。',
    part: (part, value) =>
      `從第 ${String(part + 1)} 節到第 ${String(part + 2)} 節是往${['上', '右', '下', '左'][value] ?? ''}。`,
  },
  pose: {
    name: '姿勢',
    about: '00 立著，01 沿橫列躺著，10 沿直行躺著。',
    part: (_part, value) => `方塊${['立著', '沿橫列躺著', '沿直行躺著'][value] ?? ''}。`,
  },
  keys: {
    name: '鑰匙',
    about: '每把鑰匙一個位元，拿到後就是 1。鑰匙 a 在最低位。',
    part: (part, value) =>
      `位元 ${String(part)}：${value ? '已有' : '還沒有'}鑰匙 ${letter(part)}。`,
  },
  tiles: {
    name: '數字排列',
    about: '由左而右、由上而下並跳過空格，每個數字減一後占三個位元。',
    part: (part, value) => `排列中的第 ${String(part + 1)} 個數字是 ${String(value + 1)}。`,
  },
};

/** What follows a line break is shown as code. */
export const classic: Words['classic'] = {
  'board-string': (text) => `把地圖存成一個字串，倒下的箱子和出口記為 1：\n${text}`,
  'string-hash': (hash) =>
    `對每個字元做 h = h × 131 + c，以 32 位元自然溢位，最後去掉最高位元：\n${hash}`,
  'hash-bucket': (bucket, buckets) =>
    `把狀態接到對應雜湊桶的鏈結串列上：\nh % ${buckets} = ${bucket}`,
  'links-table': (row, col, links) =>
    `以蛇頭座標（從 0 算起）和壓縮後的蛇身為索引，用陣列記錄距離：\ndis[${row}][${col}][${links}]`,
  'cell-table': (row, col) =>
    `以座標（從 0 算起）為索引，用陣列標記是否拜訪過：\nvisited[${row}][${col}]`,
  'pose-table': (row, col, pose) =>
    `以左上角座標（從 0 算起）和姿勢為索引，用陣列記錄距離：\ndis[${row}][${col}][${pose}]`,
  'keys-table': (row, col, keys) =>
    `以座標（從 0 算起）和壓成整數的鑰匙為索引，用陣列標記是否拜訪過：\nvisited[${row}][${col}][${keys}]`,
  permutation: (digits) => `把空格記為 9，盤面就是一個排列：\n${digits}`,
  'permutation-rank': (rank) =>
    `用康托展開算出它在 9! = 362,880 種排列中的名次，當作標記陣列的索引：\nvisited[${rank}]`,
};
