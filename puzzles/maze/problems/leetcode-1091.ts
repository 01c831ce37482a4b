import { count } from '../../../lib/words/en/format';
import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 100,
  source: {
    judge: 'LeetCode 1091',
    url: 'https://leetcode.com/problems/shortest-path-in-binary-matrix/',
  },
};

export const examples = {
  'leetcode-1091-slip': `\
grid = [[0,0,0,0,0,1,0,0],[0,0,0,0,1,0,0,0],[0,0,0,1,0,0,0,0],[0,0,1,0,0,1,1,1],[0,1,0,0,0,1,0,0],[1,0,0,0,1,0,0,0],[0,0,0,0,1,0,1,0],[0,0,0,0,1,0,1,0]]
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Binary Matrix',
  title: 'Shortest Path in Binary Matrix',
  rules:
    'Go from the top left to the bottom right by any of eight neighbours, and count the cells of a shortest route, or answer -1. A diagonal step may slip between two walls. Either corner may be a wall.',
  format: '“grid = [[…], …]”: n rows of n numbers, 0 (floor) or 1 (wall), where n is 1 to 100.',
  counting: { amount: (amount) => count(Number(amount), 'cell'), reason: 'Counting both ends' },
  examples: {
    'leetcode-1091-slip': {
      name: 'Between the walls',
      watch: 'A slanting wall stops nothing, since a diagonal step slips through it.',
    },
  },
};

export const zhHans: typeof en = {
  name: '二进制矩阵',
  title: '二进制矩阵中的最短路径',
  rules:
    '从左上角走到右下角，每步可走八个方向，输出最短路经过的格子数，无解时输出 -1。斜着走可以从两堵墙之间穿过。起点和终点都可能是墙。',
  format: '“grid = [[…], …]”：n 行，每行 n 个数，0 是地面，1 是墙，n 为 1 到 100。',
  counting: { amount: (amount) => `${amount} 格`, reason: '首尾都算' },
  examples: {
    'leetcode-1091-slip': {
      name: '从墙缝穿过',
      watch: '斜着排的墙挡不住路，斜着走一步就穿过去了。',
    },
  },
};
