import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 90,
  source: {
    judge: 'LeetCode 1926',
    url: 'https://leetcode.com/problems/nearest-exit-from-entrance-in-maze/',
  },
};

export const examples = {
  'leetcode-1926-exits': `\
maze = [["+","+","+","+","+",".","+","+","+"],["+",".",".",".","+",".",".",".","+"],["+",".","+","+","+",".","+",".","+"],[".",".",".",".","+",".","+",".","."],["+","+","+",".","+",".","+",".","+"],["+",".",".",".",".",".",".",".","+"],["+","+","+","+","+","+","+",".","+"]], entrance = [3,0]
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Nearest Exit',
  title: 'Nearest Exit from Entrance in Maze',
  rules:
    'Walk from the entrance to the nearest exit, or answer -1. Every open cell on the border is an exit, except the entrance itself.',
  format:
    '“maze = [[…], …], entrance = [row, col]”, counting from 0: up to 100 rows and columns of "." (floor) and "+" (wall).',
  examples: {
    'leetcode-1926-exits': {
      name: 'Three exits',
      watch:
        'The entrance is on the border but is no exit. The search stops at the first exit that it meets.',
    },
  },
};

export const zhHans: typeof en = {
  name: '最近的出口',
  title: '迷宫中离入口最近的出口',
  rules: '从入口走到最近的出口，无解时输出 -1。边界上的每个空格子都是出口，但入口本身不算。',
  format:
    '“maze = [[…], …], entrance = [row, col]”，坐标从 0 开始。行数和列数都不超过 100，“.”是地面，“+”是墙。',
  examples: {
    'leetcode-1926-exits': {
      name: '三个出口',
      watch: '入口在边界上，却不算出口。搜索遇到第一个出口就停下。',
    },
  },
};
