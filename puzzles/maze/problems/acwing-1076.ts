import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 80,
  source: { judge: 'AcWing 1076', url: 'https://www.acwing.com/problem/content/1078/' },
};

export const examples = {
  'acwing-1076-ties': `\
9
0 0 0 0 1 0 0 0 0
0 1 1 0 1 0 1 1 0
0 1 0 0 0 0 0 1 0
0 1 0 1 1 1 0 1 0
0 0 0 1 0 1 0 0 0
1 1 0 1 0 1 0 1 1
0 0 0 0 0 1 0 0 0
0 1 1 1 1 1 1 1 0
0 0 0 0 0 0 0 0 0
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Maze Problem, n×n',
  title: 'Maze Problem',
  rules:
    'Walk from the top left to the bottom right, and print the cells of a shortest route as “row col”, from 0. A way is promised, and any shortest route is right.',
  format: 'n (up to 1000), then n rows of n spaced numbers, 0 (floor) or 1 (wall).',
  examples: {
    'acwing-1076-ties': {
      name: 'Which parent?',
      watch: 'Where two waves meet, a cell keeps the parent that reached it first.',
    },
  },
};

export const zhHans: typeof en = {
  name: '迷宫问题，n×n',
  title: '迷宫问题',
  rules:
    '从左上角走到右下角，按“row col”的格式输出最短路上的每一格，坐标从 0 开始。题目保证有解，任意一条最短路都算对。',
  format: '先是 n（不超过 1000），再是 n 行，每行 n 个用空格分隔的数：0 是地面，1 是墙。',
  examples: {
    'acwing-1076-ties': {
      name: '从哪里来',
      watch: '两波搜索相遇时，格子只记下先到的那个来源。',
    },
  },
};
