import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'configuration',
  order: 40,
  source: { judge: 'POJ 1077', url: 'http://poj.org/problem?id=1077' },
  twins: [{ judge: 'HDU 1043', url: 'https://acm.hdu.edu.cn/showproblem.php?pid=1043' }],
};

export const examples = {
  'eight-sample': `\
2 3 4 1 5 x 7 6 8
`,
  'eight-unsolvable': `\
1 2 3
4 5 6
8 7 x
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Eight',
  title: 'Eight',
  rules:
    'Move the blank until the tiles read 1 to 8, with the blank last. Any route that does so is right. No move changes whether the order of the tiles is an odd or an even permutation, so half of all boards cannot be solved.',
  format: 'The tiles 1 to 8 and x (the blank), row by row, spaced in any way.',
  examples: {
    'eight-sample': {
      name: "The judge's sample",
      watch:
        'Each point is an order of the tiles, and each ring one move further. Zoom in to see them.',
    },
    'eight-unsolvable': {
      name: 'Two tiles swapped',
      watch: 'The search visits exactly half of the 9! boards, and the goal is in the other half.',
    },
  },
};

export const zhHans: typeof en = {
  name: '八数码',
  title: '八数码',
  rules:
    '移动空格，把数字排成 1 到 8，空格在最后。任何可行方案都算对。移动不会改变数字排列逆序对数的奇偶性，所以有一半的局面无解。',
  format: '逐行给出数字 1 到 8 和 x（空格），间隔方式不限。',
  examples: {
    'eight-sample': {
      name: '原题样例',
      watch: '每个点是一种排列，每向外一圈就多走一步。放大就能看到各个局面。',
    },
    'eight-unsolvable': {
      name: '交换两个数字',
      watch: '搜索恰好访问了 9! 种局面的一半，而目标在另一半里。',
    },
  },
};
