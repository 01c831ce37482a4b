import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'deadline',
  order: 30,
  source: { judge: 'Luogu P2895', url: 'https://www.luogu.com.cn/problem/P2895' },
  twins: [{ judge: 'POJ 3669', url: 'http://poj.org/problem?id=3669' }, { judge: 'Baekjoon 6166' }],
};

export const examples = {
  'luogu-p2895-cut-off': `\
18
2 0 2
0 1 4
4 0 4
0 0 4
3 2 6
2 1 7
3 1 7
2 4 7
1 5 7
7 1 8
0 5 8
4 4 8
0 8 8
1 3 8
3 3 8
2 6 10
1 8 11
8 1 13
`,
  'luogu-p2895-sample': `\
4
0 0 2
2 1 2
1 1 2
0 3 5
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Meteor Shower',
  title: 'Meteor Shower',
  rules:
    'At time T a meteor ruins its point and the four beside it. From (0, 0), reach a point that is never ruined in the least time, or answer -1. Be on a point only strictly before its ruin. Coordinates start at 0 and have no upper bound.',
  format: '“M” (1 to 50,000), then M lines “X Y T”, with X and Y 0 to 300 and T 0 to 1000.',
  examples: {
    'luogu-p2895-cut-off': {
      name: 'Cut off',
      watch:
        'Red craters shut the way to the nearest safe point, so the wave runs on to a farther one.',
    },
    'luogu-p2895-sample': {
      name: "The judge's sample",
      watch: 'The meteors leave only the edge open, and safety is five steps along it.',
    },
  },
};

export const zhHans: typeof en = {
  name: '流星雨',
  title: '流星雨',
  rules:
    '流星在 T 时刻砸毁落点和相邻四格。从 (0, 0) 出发，求走到永远安全的格子的最短时间，无解时输出 -1。格子从被砸的那一刻起就不能再走。坐标不能为负，但没有上界。',
  format: '先是“M”（1 到 50000），再是 M 颗流星的“X Y T”：X、Y 为 0 到 300，T 为 0 到 1000。',
  examples: {
    'luogu-p2895-cut-off': {
      name: '近路被砸断',
      watch: '红色的陨石坑挡住了最近的安全点，只好跑向更远的一个。',
    },
    'luogu-p2895-sample': {
      name: '原题样例',
      watch: '只有贴着边的路来得及走，五步后到达安全点。',
    },
  },
};
