import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'many-starts',
  order: 10,
  source: { judge: 'AcWing 173', url: 'https://www.acwing.com/problem/content/175/' },
  twins: [{ judge: 'BZOJ 2252' }],
};

export const examples = {
  'acwing-173-three': `\
11 19
0000000000000000000
0000000000000000000
0001000000000001000
0000000000000000000
0000000000000000000
0000000000000000000
0000000000000000000
0000000000000000000
0000000001000000000
0000000000000000000
0000000000000000000
`,
  'acwing-173-sample': `\
3 4
0001
0011
0110
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Matrix Distance',
  title: 'Matrix Distance',
  rules:
    "Print each cell's Manhattan distance to the nearest 1. One search finds them all, if every 1 starts in the queue.",
  state: 'A cell, whichever 1 it was reached from.',
  format: '“N M” (1 to 1000 each), then N rows of M digits, 0 or 1, with no spaces.',
  examples: {
    'acwing-173-three': {
      name: 'Three waves',
      watch: 'Three diamonds grow in step, and stop where they meet.',
    },
    'acwing-173-sample': {
      name: "The judge's sample",
      watch: 'All five 1s are in the first layer, at distance 0.',
    },
  },
};

export const zhHans: typeof en = {
  name: '矩阵距离',
  title: '矩阵距离',
  rules: '输出每个格子到最近的 1 的曼哈顿距离。把所有的 1 先入队，一遍 BFS 就够了。',
  state: '一个格子，不管是从哪个 1 搜到的。',
  format: '先是“N M”（均为 1 到 1000），再是 N 行，每行 M 个 0 或 1，中间没有空格。',
  examples: {
    'acwing-173-three': {
      name: '三个源点',
      watch: '三个菱形同步扩散，碰到一起就停下。',
    },
    'acwing-173-sample': {
      name: '原题样例',
      watch: '五个 1 同在最初的一层，距离都是 0。',
    },
  },
};
