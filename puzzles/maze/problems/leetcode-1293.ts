import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell-and-more',
  order: 15,
  source: {
    judge: 'LeetCode 1293',
    url: 'https://leetcode.com/problems/shortest-path-in-a-grid-with-obstacles-elimination/',
  },
};

export const examples = {
  'leetcode-1293-save-it': `\
grid = [[0,1,0,0,0,1,0,0,0],[0,1,0,1,0,1,0,0,0],[0,1,0,1,0,1,0,0,0],[0,0,0,1,0,1,0,0,0]], k = 1
`,
  'leetcode-1293-sample': `\
grid = [[0,0,0],[1,1,0],[0,0,0],[0,1,1],[0,0,0]], k = 1
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Obstacle Removal',
  title: 'Shortest Path in a Grid with Obstacles Elimination',
  rules:
    'Go from the top left to the bottom right in the fewest steps, or answer -1. You may step into at most k obstacles on the way.',
  state: 'Your cell, and the number of removals left.',
  format:
    '“grid = [[…], …], k = …”: 1 to 40 a side, of 0 (empty) and 1 (obstacle). Both ends are 0, and k is from 1 to the number of cells.',
  examples: {
    'leetcode-1293-save-it': {
      name: 'Save it for later',
      watch:
        'The wave that breaks the first wall is stuck at the last. A slower one, on the other floor, still has its removal.',
    },
    'leetcode-1293-sample': {
      name: "The judge's sample",
      watch: 'Breaking an obstacle moves the wave to another floor, and cuts 10 steps to 6.',
    },
  },
};

export const zhHans: typeof en = {
  name: '消除障碍物',
  title: '网格中的最短路径',
  rules: '用最少的步数从左上角走到右下角，途中最多消除 k 个障碍物，无解时输出 -1。',
  state: '所在的格子，加上剩余的消除次数。',
  format:
    '“grid = [[…], …], k = …”：边长为 1 到 40，0 是空地，1 是障碍物。起点和终点都是 0，k 为 1 到格子总数。',
  examples: {
    'leetcode-1293-save-it': {
      name: '留到最后再用',
      watch: '先拆墙的那一波被最后一堵墙挡住；另一个图层上的一波来得晚，却还能拆一次。',
    },
    'leetcode-1293-sample': {
      name: '原题样例',
      watch: '消除一个障碍物就进入另一个图层，10 步缩短到 6 步。',
    },
  },
};
