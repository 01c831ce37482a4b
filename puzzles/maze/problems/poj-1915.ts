import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 110,
  source: { judge: 'POJ 1915', url: 'http://poj.org/problem?id=1915' },
  twins: [
    { judge: '一本通 1257', url: 'https://ybt.ssoier.cn/problem_show.php?pid=1257' },
    { judge: '一本通 1450', url: 'https://ybt.ssoier.cn/problem_show.php?pid=1450' },
    { judge: 'Baekjoon 7562', url: 'https://www.acmicpc.net/problem/7562' },
  ],
};

export const examples = {
  'poj-1915-corner': `\
3
8
0 0
1 1
8
3 3
4 4
30
2 3
27 25
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Knight Moves',
  title: 'Knight Moves',
  rules:
    'Bring a knight from one square of an empty board to another in the fewest jumps. Which number of a pair is the row makes no difference: our choice is the first.',
  format:
    'The number of cases. Each is the side l (4 to 300), then the start and the goal as pairs of numbers from 0.',
  examples: {
    'poj-1915-corner': {
      name: 'So near, so far',
      watch: 'A diagonal neighbour is 4 jumps from a corner, and 2 in the open.',
    },
  },
};

export const zhHans: typeof en = {
  name: '骑士移动',
  title: '骑士移动',
  rules:
    '在空棋盘上，让马用最少的步数从一格跳到另一格。坐标中哪个数表示行并不影响答案，我们选择第一个。',
  format: '先是数据组数。每组先是边长 l（4 到 300），再是起点和终点的坐标，从 0 开始。',
  examples: {
    'poj-1915-corner': {
      name: '近在眼前',
      watch: '斜对角相邻的格子，从角上要跳 4 步，在开阔处只要 2 步。',
    },
  },
};
