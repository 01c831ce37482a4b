import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'configuration',
  order: 70,
  source: { judge: 'AcWing 1107', url: 'https://www.acwing.com/problem/content/1109/' },
  twins: [
    { judge: 'USACO msquare' },
    { judge: 'Luogu P2730', url: 'https://www.luogu.com.cn/problem/P2730' },
    { judge: '一本通 1449', url: 'https://ybt.ssoier.cn/problem_show.php?pid=1449' },
  ],
};

export const examples = {
  'acwing-1107-sample': `\
2 6 8 4 5 7 3 1
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Magic Squares',
  title: 'Magic Squares',
  rules:
    'Turn 1234 over 8765 into the target. A swaps the rows, B moves the last column to the front, and C turns the middle four clockwise. Of the shortest sequences, give the first in dictionary order.',
  state: 'The order of the eight squares.',
  format: 'The target: 1 to 8 with spaces between, read clockwise from the top left.',
  examples: {
    'acwing-1107-sample': {
      name: "The judge's sample",
      watch:
        'Each ring is one move more. Trying A, B and C in turn finds the first route in dictionary order.',
    },
  },
};

export const zhHans: typeof en = {
  name: '魔板',
  title: '魔板',
  rules:
    '把上 1234、下 8765 的魔板变成目标状态。A 交换上下两行，B 把最右一列移到最左，C 把中间四格顺时针旋转。输出字典序最小的最短操作序列。',
  state: '八个方块的排列。',
  format: '目标状态：1 到 8，用空格隔开，从左上角起按顺时针给出。',
  examples: {
    'acwing-1107-sample': {
      name: '原题样例',
      watch: '每向外一圈就多一次操作。按 A、B、C 的顺序扩展，最先搜到的就是字典序最小的方案。',
    },
  },
};
